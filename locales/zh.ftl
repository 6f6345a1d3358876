# Model-translated from locales/en.

## Roles

role-name = { $role ->
    [merlin] 梅林
    [percival] 派西维尔
    [assassin] 刺客
    [morgana] 莫甘娜
    [mordred] 莫德雷德
    [oberon] 奥伯伦
    [minion] 爪牙
    [good-lancelot] 正义兰斯洛特
    [evil-lancelot] 邪恶兰斯洛特
    [cleric] 牧师
    [troublemaker] 捣乱者
    [trickster] 骗徒
    [lunatic] 疯子
    [brute] 野蛮人
    [revealer] 揭露者
    [untrustworthy-servant] 不可信的仆人
    [good-sorcerer] 正义法师
    [evil-sorcerer] 邪恶法师
    [tristan] 崔斯坦
    [isolde] 伊索德
    [merlin-pure] 全知梅林
    [good-rogue] 正义游侠
    [evil-rogue] 邪恶游侠
    [senior-messenger] 资深信使
    [junior-messenger] 新手信使
    [evil-messenger] 邪恶信使
    [guinevere] 桂妮维亚
    [wraith] 幽灵
    [hitberon] 希特伯伦
   *[servant] 忠臣
}
role-times = { role-name }×{ $count }
role-counted = { $count ->
    [1] { role-name }
   *[other] { role-times }
}
role-advice = { $role ->
    [merlin] 悄悄引导好人组出可靠的队伍。最后若被坏人认出，坏人获胜。
    [percival] { $merlin ->
        [yes] 看清该跟着谁走，再装得胸有成竹，让坏人把你错当成梅林。
       *[no] 让三个任务成功。没有梅林指路，每一次投票都要自己掂量。
    }
    [assassin] { $merlin ->
        [yes] { $lovers ->
            [yes] 让三个任务失败。若被好人抢先，就指认梅林或两位恋人翻盘。
           *[no] 让三个任务失败。若被好人抢先，指认出梅林就能反败为胜。
        }
       *[no] { $lovers ->
            [yes] 让三个任务失败。若被好人抢先，指认出两位恋人就能翻盘。
           *[no] 让三个任务失败。你没有最后的刺杀机会，只能靠任务取胜。
        }
    }
    [morgana] { $percival ->
        [yes] { $merlin ->
            [yes] 让三个任务失败。把自己演成梅林，让好人信错人、跟错队。
           *[no] 让三个任务失败。派西维尔知道你是谁，要设法让大家怀疑他。
        }
       *[no] 让三个任务失败。本局没人会把你当成梅林，装成好人就行。
    }
    [mordred] { $untrustworthy ->
        [yes] 让三个任务失败。连梅林也看不到你，争取信任，混进队伍。
       *[no] 让三个任务失败。没有好人知道你是谁，争取信任，混进队伍。
    }
    [oberon] 让三个任务失败。你只能单独行动，连同伙也不知道你是谁。
    [minion] 让三个任务失败。装成好人，掩护同伙，让大家互相猜疑。
    [good-lancelot] 你开局时是好人。结束时你在哪个阵营，就和哪个阵营同输赢。
    [evil-lancelot] 你开局时是坏人。结束时你在哪个阵营，就和哪个阵营同输赢。
    [cleric] 让三个任务成功。你会得知第一位队长的阵营，用好这条线索。
    [troublemaker] 让三个任务成功。你被查验时总显示为坏人，要尽早赢得信任。
    [trickster] 让三个任务失败。每次被查验，出示好人还是坏人都由你定。
    [lunatic] 让三个任务失败。你每次任务都必须出失败牌，进队要谨慎。
    [brute] 让三个任务失败。你只能在前三个任务出失败牌，要趁早下手。
    [revealer] 让三个任务失败。第二次任务失败后你就会暴露，要早做打算。
    [untrustworthy-servant] 让三个任务成功。之后若被坏人认出，你就倒戈去刺杀梅林。
    [good-sorcerer] 让三个任务成功。你的魔法牌能逆转结果，救回必败的任务。
    [evil-sorcerer] 让三个任务失败。你不能出失败牌，但魔法牌可以逆转结果。
    [tristan] 让三个任务成功。暗中信任伊索德：你俩都被认出，坏人就赢。
    [isolde] 让三个任务成功。暗中信任崔斯坦：你俩都被认出，坏人就赢。
    [merlin-pure] 你知道所见坏人的角色。暗中引导好人：被认出，坏人就赢。
    [good-rogue] 让三个任务成功。第三次和之前一次都出游侠牌，就独自获胜。
    [evil-rogue] 让三个任务失败。第三次和之前一次都出游侠牌，就独自获胜。
    [senior-messenger] 让三个任务成功。送出信件，但你俩都被认出，坏人就赢。
    [junior-messenger] 让三个任务成功。信件能带来援军，却也会暴露你的行踪。
    [evil-messenger] 让三个任务失败。两封邪恶信件能给第五个任务加一张失败。
    [guinevere] 让三个任务成功。留意两位兰斯洛特，但你被认出，坏人就赢。
    [wraith] 让三个任务失败。双方都没有人认识你，你也不认识任何人。
    [hitberon] 让三个任务失败。同伴都认识你，但你得自己猜出他们是谁。
   *[servant] 让三个任务成功。留意每次投票，别让坏人混进任何一支队伍。
}
advice-any-shot = 让三个任务失败。若好人先赢，最后指认正确就能反败为胜。
role-at-night = 夜里，{ $part ->
    [merlin] 请一直闭着眼，直到听见“梅林”，再照旁白说的做。
    [percival] 请一直闭着眼，若听见“派西维尔”，就照旁白说的做。
    [morgana] 你是“坏人”之一。叫到“坏人”或“莫甘娜”都要照做。
    [assassin] 你是“坏人”之一。叫到“坏人”或“刺客”时都要照做。
    [mordred] 你是“坏人”之一，但叫到“莫德雷德”的指令优先。
    [oberon] 你是从不睁眼的“坏人”。听见“奥伯伦”时请照做。
    [untrustworthy-servant] 请闭着眼，旁白会两次叫到“不可信的仆人”，请照做。
    [called] 请闭着眼，听见“{ role-name }”时，再照旁白说的做。
    [excepted] 你是“坏人”之一，但叫到“{ role-name }”的指令优先。
    [asleep] 旁白不会叫你做任何事。请一直闭着眼，收起大拇指。
   *[agent] 你是“坏人”之一。旁白叫到“坏人”时，照着做就好。
}
role-power = { $role ->
    [merlin] 看得到坏人
    [percival] 看得到梅林
    [assassin] 指认梅林
    [morgana] 冒充梅林
    [mordred] 躲过梅林
    [oberon] 单独行动
    [good-lancelot] 开局是好人
    [evil-lancelot] 开局是坏人
    [cleric] 查验队长
    [troublemaker] 显示为坏人
    [trickster] 可出示好人
    [lunatic] 必出失败
    [brute] 限前期破坏
    [revealer] 会暴露身份
    [untrustworthy-servant] 可能被策反
    [good-sorcerer] 可出魔法
    [evil-sorcerer] 可出魔法
    [tristan] 认识伊索德
    [isolde] 认识崔斯坦
    [merlin-pure] 看清坏人角色
    [good-rogue] 可独自获胜
    [evil-rogue] 可独自获胜
    [senior-messenger] 送出信件
    [junior-messenger] 送出信件
    [evil-messenger] 送出信件
    [guinevere] 看到兰斯洛特
    [wraith] 无人看得到
    [hitberon] 看不到别人
   *[other] 补足空位
}
role-gist = { $role ->
    [good-lancelot] 与邪恶兰斯洛特一同登场。转换牌会互换两人的阵营。
    [evil-lancelot] 与正义兰斯洛特一同登场。坏人和梅林都看得到他。
    [cleric] 得知第一位队长出示的阵营。
    [troublemaker] 每次被查验都必须出示坏人。
    [trickster] 每次被查验都可以出示好人。
    [lunatic] 每次任务都必须出失败牌。
    [brute] 只能在前三个任务出失败牌。
    [revealer] 第二次任务失败后暴露身份。
    [untrustworthy-servant] 在梅林眼中是坏人，知道谁持有匕首。刺杀前若被指认，就变成坏人。
    [good-sorcerer] 可以出魔法牌，逆转任务结果。
    [evil-sorcerer] 可以出魔法牌逆转结果，但不能出失败牌。
    [tristan] 与伊索德一同登场，且认识她。坏人指认出两人即可获胜。
    [isolde] 与崔斯坦一同登场，且认识他。
    [merlin-pure] 取代梅林，并知道所见每个人的角色。
    [good-rogue] 他的牌出现在第三次成功和之前某次成功中，就独自获胜。
    [evil-rogue] 无人认识。他的牌出现在第三次失败和之前某次失败中，就独自获胜。
    [senior-messenger] 与另两位信使一同登场。三封正义信件可抵消任务 5 的一张失败。
    [junior-messenger] 和资深信使一样有两封正义信件。坏人指认出两人即可获胜。
    [evil-messenger] 两封邪恶信件会给任务 5 加一张失败。
    [guinevere] 需要兰斯洛特在场，并看得到两人。坏人指认出她即可获胜。
    [wraith] 看不到任何人，坏人和梅林也看不到他。
    [hitberon] 看不到任何人，但坏人和梅林看得到他。
   *[other] { role-power }。
}
role-unofficial = 非官方角色。
card-side = { side-name }{ $dagger ->
    [yes] { " " }· 指认梅林
    [held] { " " }· 持有匕首
   *[no] { "" }
}
card-side-now = { $side ->
    [good] 现在是好人
   *[evil] 现在是坏人
}
card-messages = { side-name } · 剩余信件 { $count }
sees-nobody = 你不知道任何人的身份
sees-at-start = 开局时：{ $seen }
sees-allies = { $hidden ->
    [0] 这些玩家和你一样是坏人
    [1] 你的同伙（看不到{ $roles }）
   *[other] 你的同伙（另有{ $hidden }人看不到）
}
sees-evil = { $hidden ->
    [0] 这些玩家就是全部的坏人
    [1] 这些是坏人（看不到{ $roles }）
   *[other] 这些是坏人（另有{ $hidden }人看不到）
}
sees-evil-but-one = { $hidden ->
    [0] 这些玩家除一人外都是坏人
    [1] 除一人外都是坏人（看不到{ $roles }）
   *[other] 除一人外都是坏人（另有{ $hidden }人看不到）
}
sees-for-certain = 这位玩家一定就是{ role-name }
sees-either = { $roles }，不知谁是谁
sees-merlin-or-morgana = 一个是梅林，另一个是坏人莫甘娜
sees-dagger = 这位玩家是持有匕首的坏人
sees-allies-and-rival = 坏人，以及另一位兰斯洛特
sees-own-side = 你是第一位队长，所以得不到信息
sees-first-leader = 第一位队长出示的阵营是{ $side ->
    [good] 好人
   *[evil] 坏人
}
own-finding-side = { $name }向你出示了{ $side ->
    [good] 好人
   *[evil] 坏人
}
own-finding-card = 任务{ $quest }：{ $name }{ $flipped ->
    [yes] 原本出的是
   *[no] 的牌是
}{ $card }

## Modules, and the options of some roles

module-name = { $rule ->
    [lady] 湖中仙女
    [excalibur] 王者之剑
    [targeting] 自选任务
    [plot] 计谋牌
    [trapper] 陷阱师
    [lancelot-late-switch] 后期转换
    [lancelot-early-switch] 早期转换
    [lancelot-foretold] 预告转换
    [lancelot-no-switch] 不转换
    [senior-sees-junior] 资深认得新手
    [anonymous-votes] 匿名投票
    [hidden-history] 隐藏记录
   *[hidden-sorcerer] 隐身法师
}
module-gist = { $rule ->
    [lady] 第2、3、4个任务后，持有者查验一人的阵营，并把仙女交给对方。
    [excalibur] 每支队伍中有一人可以反转另一名队员的任务牌。
    [targeting] 由队长决定队伍执行哪个任务。
    [plot] 每个任务前，队长分发可以刺探、揭底或推翻决定的牌。
    [trapper] 每支队伍多一人。队长查看并弃掉其中一张牌。
    [lancelot-late-switch] 第3、4、5个任务前各抽一张牌。五张中有两张是转换牌。
    [lancelot-early-switch] 每个任务前都抽一张牌。六张中有两张是转换牌。
    [lancelot-foretold] 何时转换，开局就公开。当前是坏人的兰斯洛特必须出失败牌。
    [lancelot-no-switch] 两位兰斯洛特阵营不变，且互相认识。
    [senior-sees-junior] 资深信使知道谁是新手信使。
    [anonymous-votes] 每次都秘密投票，结束前只显示票数。
    [hidden-history] 结束前不列出之前的队伍、投票和发言。
   *[hidden-sorcerer] 坏人和梅林都看不到邪恶法师，他也看不到任何人。
}
lancelots-switching = 阵营转换
lancelots-switching-gist = 邪恶兰斯洛特向坏人竖起大拇指，自己看不到任何人。

## Setup

setup-title = 阿瓦隆开局设置
lineup-title = 角色
options-title = 选项
presets = 配置
preset-name = { $preset ->
    [first-game] 新手局
    [classic] 经典
    [mordred] 加莫德雷德
    [oberon] 加奥伯伦
    [both] 莫德雷德和奥伯伦
    [lake] 湖畔
    [sword] 宝剑与地图
    [intrigue] 宫廷权谋
    [lovers] 恋人
    [sorcery] 斗法
    [lancelots] 双兰斯洛特
    [deceit] 真假难辨
   *[ruffians] 亡命之徒
}
more-title = { $dealt ->
    [yes] 更多角色与扩展
   *[no] 更多角色
}
more-presets = 或从{ player-count }局现成配置开始
more-modules = 扩展
more-settings = 大家看得到什么
more-in-play = 本局还有
side-count = { side-name }：{ $chosen }/{ $seats }
lineup-crowded = { $players }人局只有{ $seats }个{ $side ->
    [good] 好人
   *[evil] 坏人
}角色，请去掉{ $extra }个。
lineup-no-dagger = 必须有人能指认{ $merlin ->
    [yes] 梅林
   *[no] 恋人
}{ $lancelot ->
    [yes] ，而兰斯洛特不行
   *[no] { "" }
}。请加入刺客或其他特殊坏人角色。
lineup-missing = { $role }必须和{ $needs }一起使用。
lineup-no-holder = 必须有人执行最后的刺杀，而游侠和兰斯洛特不行。请加入刺客或其他坏人角色。
lineup-rivals = { $role }不能与{ $other }同时登场。
lineup-unplayable = 这套配置无法开局，请选一套现成配置。
dagger-choice = { $merlin ->
    [yes] 由谁指认梅林？
   *[no] 由谁执行刺杀？
}
dagger-note = 没有刺客时，匕首由另一个坏人角色持有。
win-rate = 在角色和人数相同的真实对局中，好人胜率为{ $percent }%。
hint-no-merlin = { $lovers ->
    [yes] 没有梅林时，坏人最后的机会是指认出两位恋人。
   *[no] { $informed ->
        [yes] 没有梅林时，三个任务成功，好人就直接获胜。
       *[no] 没有梅林时，好人毫无线索，但三个任务成功就直接获胜。
    }
}
hint-morgana-alone = 莫甘娜的伪装是给派西维尔看的。没有他，她的能力就用不上。
hint-percival-alone = 没有梅林，派西维尔就无人可找。
hint-mordred-alone = 莫德雷德躲的是梅林。没有梅林，他的能力就用不上。
hint-percival-certain = 没有莫甘娜，派西维尔就能确定谁是梅林，对好人有利。
hint-no-check = 没有阵营查验，{ role-name }的能力就用不上。请加入牧师或湖中仙女。
hint-lone-sorcerer = 只有一位法师时，魔法牌一出，大家就知道来自哪个阵营。
hint-guinevere-no-switch = 兰斯洛特不转换时，桂妮维亚几乎只是坏人的另一个目标。
hint-small-table = { module-name }更适合{ $count }人及以上。
hint-roles-small-table = 兰斯洛特、牧师、疯子、野蛮人和揭露者更适合7人及以上。
night-choice = 如何认人
night-narrated = 听旁白
night-by-cards = 看角色牌
night-choice-note = { $narrated ->
    [yes] 所有人闭眼，由旁白告知谁可以睁眼。
   *[no] 角色牌上直接显示该角色知道的信息，无需声音。
}
house-rules = 村规
rejection-rule-choice = 第五支队伍
rejection-rule-name = { $rule ->
    [fifth-team-goes] 不投票，直接出发
    [five-rejections-fail-quest] 被否决则任务失败
    [no-rejection-limit] 不限次数
   *[usual] 被否决则坏人获胜
}
rejection-rule = { $rule ->
    [fifth-team-goes] 四次否决后，第五支队伍不经投票直接出发。
    [five-rejections-fail-quest] 连续五次否决，该任务失败。
    [no-rejection-limit] 否决队伍的次数不限。
   *[usual] 连续五次否决，坏人获胜。
}
unmask-evil = 坏人亮身份
unmask-evil-note = 指认梅林前，先公开谁是坏人。
deal-roles = 给{ player-count }发牌
change-lineup = 更改配置
narrator-cast = { player-count }：{ $roles }。
narrator-dagger = 匕首由{ role-name }持有。

## The ending

ending-three-quests = 三个任务成功。
ending-three-fails = 三个任务失败。
ending-five-rejections = 连续五支队伍被否决。
ending-king-returns = { $name }用“王者归来”解散了第五支队伍，算作第五次否决。
ending-hit = 三个任务成功，但{ $assassin }指认的{ $named }正是{ $guess ->
    [lovers] 崔斯坦和伊索德
    [messengers] 两位好人信使
    [guinevere] 桂妮维亚
   *[merlin] 梅林
}。
ending-missed = 三个任务成功。{ $assassin }指认了{ $named }，但{ $guess ->
    [lovers] 恋人
    [messengers] 好人信使
    [guinevere] 桂妮维亚
   *[merlin] 梅林
}其实是{ $sought }。
rogue-wins = { role-name }独自获胜
ending-rogue = { $name }在决胜任务和之前一个任务中都出了游侠牌。其他人全部落败。
ending-lesser-win = { $name }与阵营一同获胜，但没能独自获胜。
ending-turned = { $name }{ $recruited ->
    [yes] 被策反
   *[no] 转换了阵营
}，随{ $side ->
    [good] 好人
   *[evil] 坏人
}一同{ $wins ->
    [yes] 获胜
   *[no] 落败
}。
ending-card = { card-name }{ $fate ->
    [excalibur] ，被王者之剑反转
    [trapper] ，被弃掉
    [both] ，被王者之剑反转后弃掉
   *[none] { "" }
}
ending-part = { role-name }{ $target ->
    [yes] { " " }· 刺杀目标
   *[no] { "" }
}
story-title = 真相复盘
story-quest = 任务{ $number }{ $result ->
    [fail] 失败
   *[success] 成功
}：{ $fails ->
    [0] 没有失败牌
   *[other] { $fails }张失败牌
}{ $magic ->
    [0] { "" }
   *[other] ，{ $magic }张魔法牌
}
story-side = { source-name }：{ $subject }向{ $viewer }出示了{ $side ->
    [good] 好人
   *[evil] 坏人
}。{ $lie ->
    [yes] 这是假的。
   *[no] { "" }
}
story-card = { $source ->
    [excalibur] { $viewer }对{ $subject }使用了王者之剑：{ $before }牌变成了{ $after }牌。
    [trapper] { $viewer }弃掉了{ $subject }的{ $before }牌。
   *[ambush] { $viewer }伏击了{ $subject }，看到的是{ $before }牌。
}

## The grid

grid-title = 投票记录
grid-empty = 每次组队和投票都会列在这里。
grid-hidden = 游戏结束前不显示记录。
grid-votes = 赞成–反对
grid-total = { $ayes }–{ $noes }
grid-look = { $count ->
    [1] { $name }查看了自己的角色。
   *[other] { $name }查看了{ $count }次自己的角色。
}
grid-cell = { $vote ->
    [aye] 赞成
    [no] 反对
    [hidden] 匿名投票
   *[none] 未投票
}{ $goes ->
    [yes] ，队员
   *[no] { "" }
}{ $leads ->
    [yes] ，队长
   *[no] { "" }
}{ $armed ->
    [yes] ，持王者之剑
   *[no] { "" }
}{ $open ->
    [yes] ，先行投票
   *[no] { "" }
}
grid-round = 第{ $number }轮
grid-armed = 持王者之剑
grid-open = 先行投票
source-name = { $source ->
    [cleric] 牧师
    [lady] 湖中仙女
    [are-you-the-one] 是你吗？
    [show-your-true-nature] 显露本色
   *[show-your-strength] 展示实力
}
note-target = { $name }选择了任务{ $number }。
note-allegiance = { $switch ->
    [yes] 两位兰斯洛特转换了阵营。
   *[no] 两位兰斯洛特没有转换阵营。
}
note-foretold = { $count ->
    [0] 预告：兰斯洛特不会转换阵营。
   *[other] 预告：兰斯洛特将在第{ $rounds }轮转换阵营。
}
note-given = { $name }把“{ plot-name }”交给了{ $target }。
note-nothing-to-take = { $name }把“{ plot-name }”给了{ $target }，但没有牌可拿。
note-taken = { $name }拿走了{ $target }的“{ plot-name }”。
note-used = { $card ->
    [lead-to-victory] { $name }用“{ plot-name }”夺得了王冠。
    [king-returns] { $name }用“{ plot-name }”解散了这支队伍。
   *[other] { $name }对{ $target }使用了“{ plot-name }”。
}
note-face-up = { $name }明牌打出了{ card-name }牌。
note-learned = { $source ->
    [cleric] 牧师查验了{ $subject }。
    [lady] { $viewer }查验了{ $subject }，并把湖中仙女交给了对方。
    [excalibur] { $viewer }对{ $subject }使用了王者之剑。
    [trapper] { $viewer }查看并弃掉了{ $subject }的牌。
    [are-you-the-one] { $viewer }用“是你吗？”查验了{ $subject }。
    [show-your-true-nature] { $subject }用“显露本色”，选择向{ $viewer }出示阵营。
    [show-your-strength] { $subject }把“展示实力”给了{ $viewer }，并向对方出示了阵营。
   *[other] { $viewer }查验了{ $subject }。
}
note-sheathed = { $name }没有使用王者之剑。
note-watched = { $own ->
    [yes] { $name }自己拿了监视标记。
   *[no] { $name }把监视标记交给了{ $target }。
}
note-marked = 其中有：{ $cards }。
note-magic = { $count ->
    [1] 1张魔法牌逆转了结果。
   *[other] { $count }张魔法牌互相抵消。
}
note-revealed = { $name }是揭露者，是坏人。
note-recruitment = { $recruited ->
    [yes] 坏人策反了不可信的仆人{ $name }。
   *[no] 坏人想策反{ $name }，但对方并非不可信的仆人。
}

## Help

help-goal-title = 游戏目标
help-goal =
    每个人都有秘密身份：好人或坏人。好人人多，坏人却大多知道谁是谁。真话假话都可以说，但谁也不能亮出角色牌。
    任务共有五个。好人要让三个成功，坏人要让三个失败。{ $merlin ->
        [yes] 好人还得把梅林藏到最后。
       *[no] { "" }
    }
help-night-title = 夜晚
help-night =
    第一个任务前，部分角色会暗中得知别人的身份。谁能看到谁，见下方的角色说明。
    使用旁白时，所有人闭上眼，一手握拳放在桌上。旁白会叫某些角色竖起大拇指或睁眼。“坏人”指坏人阵营的玩家。没被叫到就别动，等到天亮。
    旁白会说你应该看到几个睁眼的人或几个大拇指。如果对不上，天亮后请要求重新发牌。
    不用旁白时，你本该看到的信息会显示在角色牌上。
help-round-title = 一轮的流程
help-round =
    1. 戴王冠的队长提名一支队伍，人数见任务栏。队长可以选自己。
    2. 所有人同时投票。赞成过半才算通过，平票即否决。无论结果如何，王冠都传给左手边的玩家。{ rejection-rule }
    3. 队伍通过后，每名队员秘密出一张牌。好人必须出成功牌，坏人可以出成功牌或失败牌。{ $exceptions ->
        [yes] 本局部分角色有例外，见下文。
       *[no] { "" }
    }
    4. 洗混后翻牌。只要有一张失败牌，任务就失败。七人及以上时，任务4要两张才失败。
help-shot-title = 坏人最后的机会
help-shot = 三个任务成功后，{ $unmasks ->
    [yes] 坏人亮明身份，公开商议
   *[no] 坏人公开商议
}。然后由{ $role ->
    [assassin] 刺客
   *[other] { role-name }
}指认{ $merlin ->
    [yes] 另一名玩家。如果正是梅林
   *[no] 下述目标。如果猜中
}，坏人反败为胜；否则好人获胜。
help-other-shot = 坏人{ $instead ->
    [yes] 也可以改为
   *[no] 可以
}指认{ $guess ->
    [messengers] 两名玩家，若正是两位好人信使则获胜
    [guinevere] 一名玩家为桂妮维亚，只有正是她才获胜
   *[lovers] 两名玩家，若正是崔斯坦和伊索德则获胜
}。
help-shot-recruit = 刺杀前，坏人有一次机会猜谁是不可信的仆人。猜中的话，该玩家变成坏人，并改由其刺杀。
help-roles-title = { $chosen ->
    [yes] 本局角色
   *[no] 角色
}
help-sees = { $count ->
    [0] 看不到任何人。
    [1] 能看到{ $roles }。
   *[other] 能看到{ $roles }，但分不清谁是谁。
}
help-sees-each = 看得到{ $roles }，并知道谁是谁。
help-loyalty-check = 阵营查验时，一名玩家私下向另一名玩家出示阵营：好人或坏人。角色仍然保密。
help-sees-leader = 能看到第一位队长出示的阵营。
help-seen = { $count ->
    [0] 不会被任何人看到。
   *[other] 会被{ $roles }看到。
}
help-further-title = 其他角色
help-further-note = 这里的“谁能看到谁”，按每个（或每对）角色与上面八个角色同场的情况列出。
help-modules-title = { $chosen ->
    [yes] 本局扩展
   *[no] 扩展
}
help-role = { $role ->
    [good-lancelot] { help-lancelot }
    [evil-lancelot] { help-lancelot }
    [cleric] 在第一个任务前，查验一次第一位队长的阵营。
    [trickster] 每次被查验都可以出示任一阵营。每个被查验的人都要接过设备操作，所以旁人看不出来。
    [untrustworthy-servant] 不能出失败牌。三个任务成功后，坏人有一次机会猜此人是谁。猜中的话，仆人变成坏人，并执行最后的刺杀。
    [good-sorcerer] { help-sorcerer }
    [evil-sorcerer] { help-sorcerer }
    [tristan] { help-lover }
    [isolde] { help-lover }
    [good-rogue] { help-rogue }
    [evil-rogue] { help-rogue }
    [senior-messenger] { help-messenger }
    [junior-messenger] { help-messenger }
    [evil-messenger] { help-messenger }
   *[other] { role-gist }
}
help-lancelot = 转换牌会互换两位兰斯洛特的阵营：能出的牌、查验结果、随哪方获胜都跟着变。夜里看到的信息不会更新。
help-sorcerer = 可以出成功牌或魔法牌，不能出失败牌。一张魔法牌逆转任务结果，两张则互相抵消。
help-lover = 坏人最后指认出两位恋人即可获胜。
help-rogue = 可以出游侠牌，算作己方的牌。若它出现在己方赢下的第三个任务，以及之前赢下的某个任务中，他就独自获胜。每次投票通过后，队长把监视标记交给一名队员，该队员不能出游侠牌。5 或 6 人时，从第三个任务才开始监视。
help-messenger = 每位好人信使可以出两封正义信件，算作成功。邪恶信使可以出任意多封邪恶信件，算作失败。在任务 5，三封正义信件抵消一张失败，两封邪恶信件增加一张失败；若双方都够数，则都不生效。坏人最后指认出两位好人信使即可获胜。
help-rule = { $rule ->
    [lady] 湖中仙女最初由第一位队长右手边的玩家持有。第二、三、四个任务后，持有者选一名从未持有过她的玩家，秘密查验其阵营，再把她交给对方。查验结果可以谎报。
    [excalibur] 每次投票前，队长把王者之剑交给自己以外的一名队员。牌出齐后，持剑者可以反转另一名队员的牌，并秘密查看原来是什么。成功变为失败，失败或魔法变为成功。谁的牌被反转是公开的。因此，全是好人的队伍也可能失败，一个任务也可能出现五张失败牌。
    [targeting] 队长从还没进行的任务中选一个，与队伍一并表决。两个任务成功后，任务5才开放。需要两张失败牌的始终是任务4。湖中仙女和兰斯洛特按已进行的任务数计算。
    [plot] 每个任务开始时，队长抽1张牌（七八人时2张，更多人时3张），公开分给其他玩家。多人都想用牌时，从队长起按顺时针定先后。
    [trapper] 每支队伍多一名队员。牌出齐后，队长秘密查看一名队员的牌并将其弃掉。弃的是谁的牌是公开的。
    [lancelot-late-switch] 后期转换：从第三个任务起，每个任务开始时抽一张牌，牌堆有2张转换牌和3张空白牌。
    [lancelot-early-switch] 早期转换：每个任务开始时都抽一张牌，牌堆有2张转换牌和4张空白牌。
    [lancelot-foretold] 预告转换：从2张转换牌和5张空白牌中翻开五张，每个任务对应一张。当前是坏人的兰斯洛特必须出失败牌。
    [lancelot-no-switch] 不转换：两位兰斯洛特阵营不变，且互相认识；邪恶兰斯洛特与坏人一同睁眼。
    [senior-sees-junior] 资深认得新手：夜里，资深信使会知道谁是新手信使。
    [anonymous-votes] 每次都秘密投票。游戏结束前只显示票数，电脑玩家也不会说自己怎么投。因计谋牌而先投票的人仍然公开投票。
    [hidden-history] 游戏结束前，隐藏投票记录、之前的发言和新手辅助。任务进度、否决次数、上一次投票和你自己查到的结果仍会显示。
   *[hidden-sorcerer] 隐身法师：坏人和梅林都看不到邪恶法师，他也看不到任何人。
}
help-plot-copies = 5–6人局{ $small }张，7人及以上{ $large }张
help-plot-count = ×{ $count }
help-order = 牌出齐后，依次结算王者之剑、伏击、陷阱师、魔法。明牌不受前两者影响。
help-rulings-title = 我们的裁定
help-rulings-note = 以下情况没查到正式规则，是我们自己定的。
help-ruling = { $ruling ->
    [lancelot] 最后的刺杀不会由兰斯洛特执行。
    [lovers] 没有梅林时，坏人仍有最后的刺杀机会，目标是恋人。
    [servant] 不可信的仆人需要梅林在场。没有刺客时，仆人看到的是负责刺杀的人。
    [brute] 使用自选任务时，野蛮人可以在最先进行的三个任务中出失败牌，与编号无关。
    [forfeit] 使用自选任务时，若五次否决导致任务失败，失败的是最后一次提名的任务。
    [king] “王者归来”不能解散不经投票直接出发的第五支队伍。
    [rogue] 邪恶游侠不执行最后的刺杀。他被监视时，游侠失败牌会换成普通的失败牌。
    [messengers] 被翻转或弃掉的信件不计数，也不算用掉。
   *[denied] 你的角色不能出的牌会换成成功牌；若你必须出失败牌，则换成失败牌。
}
help-tips-title = 新手提示
help-tips =
    好人：任务失败，说明队里{ $doubt ->
        [yes] 多半有
       *[no] 有
    }坏人。记住谁去了、谁投了赞成。信不过的队伍就投反对，这很正常。
    坏人：第一个任务出成功牌，能帮你混进后面的关键队伍。
help-tip-merlin = 梅林：只暗示，别点破。说得太准会暴露自己。
help-device-title = 共用一台设备
help-device =
    角色只在你按住按钮时显示。想再看一次，打开菜单，点自己的名字。
    表格按钮会列出每次组队和投票。撤销箭头可以撤回一次提名或举手表决。
    游戏每一步都会保存。关掉应用，回来还能接着玩。

## Plot cards

plot-name = { $card ->
    [lead-to-victory] 领军制胜
    [ambush] 伏击
    [king-returns] 王者归来
    [restore-your-honor] 重拾荣誉
    [charge] 冲锋！
    [are-you-the-one] 是你吗？
    [show-your-true-nature] 显露本色
    [show-your-strength] 展示实力
   *[we-found-you] 找到你了！
}
plot-gist = { $card ->
    [lead-to-victory] 限用一次：在队长行动前夺得王冠。
    [ambush] 限用一次：秘密查看一张已出的任务牌。
    [king-returns] 限用一次：解散已通过的队伍，算作否决。
    [restore-your-honor] 立即生效：拿走另一名玩家的一张计谋牌。
    [charge] 持续生效：先于其他人公开投票。
    [are-you-the-one] 立即生效：秘密查验一位邻座的阵营。
    [show-your-true-nature] 立即生效：选一名玩家，向其出示你的阵营。
    [show-your-strength] 立即生效：队长向你出示阵营。
   *[we-found-you] 限用一次：让一名队员出明牌。
}

## Tokens and news

tokens-title = 场上标记
token-held = { $token }：{ $name }
face-up-token = 出明牌
face-up-note = “找到你了！”会让所有人看到这张牌。
news-king = { $name }解散了上一支队伍。
news-looked = { $names }查看了自己的角色。
face-up-title = { $name }明牌打出了{ card-name }牌
news-armed = { $name }持有王者之剑。
allegiance-title = { $switch ->
    [yes] 两位兰斯洛特转换阵营
   *[no] 两位兰斯洛特阵营不变
}
revealed-title = { $name }是揭露者，是坏人
recruitment-title = { $recruited ->
    [yes] { $name }被策反，变成了坏人
   *[no] { $name }并非不可信的仆人
}
revealed-note = 因第二次任务失败而暴露，但仍继续游戏。

## Loyalty checks and findings

cleric-notice = { $name }是第一位队长，要向牧师出示阵营。
check-prompt = { $source ->
    [lady] { $name }，请使用湖中仙女
    [are-you-the-one] { $name }，请查验一位邻座
   *[other] { $name }，请向一人出示阵营
}
check-note = { $source ->
    [lady] 点一名从未持有过她的玩家。你查验其阵营，再把她交给对方。
    [are-you-the-one] 点其中一位。只有你能看到对方的阵营。
   *[other] 点一个座位。只有那位玩家能看到。
}
check-do = { $source ->
    [show-your-true-nature] 给{ $name }看
   *[other] 查验{ $name }
}
show-prompt = { $name }，请出示阵营
show-note = { $name }会看到你出示的阵营。只有骗徒可以任选。
show-note-cleric = { $narrated ->
    [yes] 你是第一位队长，要向牧师出示阵营。若出示的是坏人，夜里请竖起大拇指。
   *[no] 你是第一位队长，要向牧师出示阵营。只有骗徒可以任选。
}
show-picked = 你选的阵营是{ side-name }。
show-do = 出示此阵营
finding-hold = 按住查看
finding-then = 看完请把设备放回桌上。
finding-side = { $name }出示的是
finding-side-note = { $doubt ->
    [yes] 本局有角色可能出示假阵营。怎么告诉大家，随你。
   *[no] 怎么告诉大家都行，可以说谎。
}
finding-card = { $first ->
    [yes] { $name }原本出的是
   *[no] { $name }的牌是
}
finding-card-note = { $source ->
    [excalibur] 王者之剑已把它变成{ card-name }牌。
    [trapper] 这张牌已弃掉，不计入结果。
   *[other] 这张牌会放回去。
}怎么告诉大家，随你。

## Excalibur, Targeting and the Trapper

arm-prompt = { $name }，请授予王者之剑
arm-note = 点另一名队员，对方可以反转一张任务牌。
wield-prompt = { $name }，用王者之剑吗？
wield-note = 牌已出齐。点一名队员，反转对方的牌，并查看原来是什么。
wield-do = 反转这张牌
wield-decline = 不使用
target-prompt = { $name }，请选择任务
target-note = { $locked ->
    [yes] 在任务栏上点选。成功两次后任务5才开放。
   *[no] 在任务栏上点选。
}
trapper-propose-note = { $two ->
    [yes] 你会弃掉一张牌，所以多派一人。两张失败牌才算失败。
   *[no] 点座位选人。你会弃掉一张牌，所以多派一人。
}
trap-prompt = { $name }，请弃掉一张牌
trap-note = 点一名队员。那张牌只有你能看到，且不计入结果。
trap-do = 弃掉这张牌

## Plot cards

give-prompt = { $count ->
    [1] { $name }，请分发这张计谋牌
   *[other] { $name }，请分发{ $count }张计谋牌
}
give-do = 交给{ $name }
take-prompt = { $name }，请拿一张计谋牌
take-do = 拿{ $name }的
offer-prompt = { $rivals ->
    [yes] 有人要用“{ plot-name }”吗？
   *[no] { $name }，用“{ plot-name }”吗？
}
offer-note = { $card ->
    [lead-to-victory] 使用者成为队长。
    [king-returns] 解散这支队伍，算作否决。
    [we-found-you] 点一名队员，对方必须出明牌。
   *[ambush] 点一名队员，秘密查看其出的牌。
}{ $rivals ->
    [yes] 请选择由谁使用，排在前面的优先。
   *[no] { "" }
}
offer-do = 使用
offer-decline = { $rivals ->
    [yes] 都不用
   *[no] 先不用
}
fatal-card-title = 这张牌会结束游戏
fatal-card-text = 解散这支队伍就是第五次否决，坏人将获胜。
forfeit-card-title = 这张牌会让任务失败
forfeit-card-text = 解散这支队伍就是第五次否决，任务将失败。
plot-played-title = { $name }使用了“{ plot-name }”
verdict-cancelled = 王者归来
news-cancelled = 队伍被解散，算作一次否决。
open-vote-prompt = { $count ->
    [1] { $name }，请先投票
   *[other] 持有“冲锋！”的玩家先投票
}
open-vote-note = { $count ->
    [1] 你持有“冲锋！”。先亮大拇指，再录入。
   *[other] 同时亮出大拇指，再录入。
}
open-vote-all = { $count ->
    [1] { ballot-name }
   *[other] { $approve ->
        [yes] 都赞成
       *[no] 都反对
    }
}
open-vote-split = 只有{ $name }赞成
open-votes = { $rejected ->
    [0] { $ayes }已公开赞成
   *[other] { $approved ->
        [0] { $noes }已公开反对
       *[other] { $ayes }赞成，{ $noes }反对
    }
}
open-vote-rest = 其他人请为这支队伍投票
open-vote-ballot = 队伍：{ $names }。{ $votes }。

## The Lancelots

allegiance-name = { $switch ->
    [yes] 转换
   *[no] 不变
}
allegiance-card = 第{ $number }张兰斯洛特牌：{ allegiance-name }{ $current ->
    [yes] ，最新一张
   *[no] { "" }
}
allegiance-note = { $switched ->
    [yes] 正义兰斯洛特现在是坏人，邪恶兰斯洛特现在是好人。
   *[no] 两人的阵营都与自己的角色牌一致。
}{ $foretold ->
    [yes] 是坏人的那位必须出失败牌。这排牌按进行顺序预告了全部五个任务。
   *[no] { "" }
}

## Quest cards

card-note-roles = 每个人看到的牌都一样。你的角色不能出的牌会被替换。
card-note-face-up = 你要出明牌：所有人都会看到。
approved-note-magic = { $two ->
    [yes] 两张失败牌才算失败。魔法牌会逆转结果。
   *[no] 一张失败牌就算失败。魔法牌会逆转结果。
}
quest-result-magic = { quest-result }，{ $magic }张魔法牌
magic-note = { $magic ->
    [1] { $short ->
        [yes] 一张失败牌本来不够，但魔法牌逆转了结果。
       *[no] 魔法牌逆转了结果。
    }
   *[other] { $short ->
        [yes] 魔法牌互相抵消，而一张失败牌还不够。
       *[no] 两张魔法牌互相抵消。
    }
}

## Recruitment and the lovers

recruit-prompt = { role-name }，谁是不可信的仆人？
recruit-note = 可公开商量。猜中则对方变成坏人并执行刺杀。
recruit-text = 只能猜一次，接下来就是刺杀。
recruit-yes = 策反
recruitment-missed = 策反失败
recruitment-note = { $recruited ->
    [yes] 不可信的仆人接过匕首，执行刺杀。
   *[no] 仆人仍是好人，匕首也不易主。
}
shot-prompt-other = { $guess ->
    [lovers] { $name }，哪两位是恋人？
    [messengers] { $name }，哪两位是好人信使？
    [guinevere] { $name }，谁是桂妮维亚？
   *[merlin] { $name }，谁是梅林？
}
lovers-name = 崔斯坦和伊索德
messengers-name = 信使
watch-name = 监视标记
watch-gist = 持有者在这个任务中不能出游侠牌。
watch-prompt = { $name }，交出监视标记
watch-note = 点一名队员，他不能出游侠牌。
card-note-watched = 你被监视，不能出游侠牌。不能出的牌会被替换。
messages-tally = 目前的信件：正义 { $good } 封，邪恶 { $evil } 封
backup-rule = 援军：3 封正义信件减一张失败，2 封邪恶信件加一张。
backup-note = { $side ->
    [good] 好人的援军抵消一张失败。
   *[evil] 坏人的援军增加一张失败。
}

## The deal and the menu

game-summary = 阿瓦隆 · { player-count } · 任务{ $quest }
deal-note = 第{ $number }张角色牌，共{ $count }张。别让其他人看到屏幕。
hold-for-role = 按住查看角色
look-title = 查看你的角色
look-note = 这次查看会写入公开记录。
look-not-now = 请先完成屏幕上的这一步。
redeal-heading = 有人看到了秘密？
redeal = 重新发牌
redeal-title = 重新发牌？
redeal-text = 本局将结束，原班玩家按相同配置重新分配角色。

## The table

quest-title = 任务{ $number }
quest-short = { $number }
quest-spot = 任务{ $number }：{ $size }人队伍{ $two ->
    [yes] ，两张失败牌才算失败
   *[no] { "" }
}{ $state ->
    [success] ，已成功
    [fail] ，已失败
    [current] ，进行中
   *[ahead] { "" }
}
two-fails-mark = 2张失败
rejections = 已否决{ $count }/{ $limit }
rejections-unlimited = 已否决{ $count }次
badge-leader = 队长
badge-member = 队员
badge-approved = 赞成
badge-rejected = 反对
tally = { $more }比{ $fewer }
team-is = 队伍：{ $names }
team-was = 由{ $names }执行
played-by = { $fails ->
    [0] { $names }当中没有人出失败牌。
   *[other] { $names }当中有{ $fails }人出了失败牌。
}

## Proposing and voting

propose-prompt = { $name }，请选{ $size }人执行任务
propose-note = { $two ->
    [yes] 点座位选人。这个任务两张失败牌才算失败。
   *[no] 先讨论，再点座位选人。可以选自己。
}
propose = 提名这支队伍
propose-last = 沿用上一队
propose-ready-note = 先讨论，再开始投票。
propose-more = 再选{ $count }人
propose-fewer = 请去掉{ $count }人
news-rejected = 上一支队伍以{ $tally }被否决{ $tied ->
    [yes] ：平票即否决。
   *[no] 。
}
verdict-rejected = 否决
verdict-tally = { $tied ->
    [yes] 平票，{ $tally }
   *[no] { $tally }
}
verdict-forfeited = 任务{ $number }失败
verdict-quest = { $result ->
    [fail] 失败
   *[success] 成功
}{ $fails ->
    [0] { "" }
   *[other] ，{ $fails }张失败牌
}
news-forfeited = 连续五次否决，任务{ $number }失败。
last-proposal = { $fatal ->
    [yes] 最后机会：这支队伍再被否决，坏人就获胜。
   *[no] { $rule ->
        [fifth-team-goes] 这是第五支队伍：不投票，直接出发。
       *[other] 最后机会：这支队伍再被否决，任务就失败。
    }
}
vote-prompt = 请大家为这支队伍投票
vote-note = { $secret ->
    [yes] 轮流传递设备，投完后统一公开。
   *[no] 倒数结束时亮大拇指：朝上赞成，朝下反对。
}
vote-call = { $secret ->
    [yes] 开始投票
   *[no] 倒数投票
}
countdown-note = 大拇指朝上赞成，朝下反对。
countdown-wait = 倒数中…
count-prompt = 照着大家的手势来点
count-note = { $computers ->
    [yes] 点座位可翻转大拇指。电脑玩家随后投票。
   *[no] 点座位可翻转大拇指，然后点结果。
}
count-turn-all = 全部翻转
count-result = { $approved ->
    [yes] { $tally }，通过
   *[no] { $tied ->
        [yes] { $tally }平票，否决
       *[no] { $tally }，否决
    }
}
count-so-far = { $ayes }票赞成，{ $noes }票反对
fatal-vote-title = 这次投票会结束游戏
fatal-vote-text = { $ayes }票赞成，{ $noes }票反对，第五支队伍被否决，坏人获胜。票数没错吧？
fatal-vote-yes = 没错，坏人获胜
ballot-note = 所有人投完之前，你的票不会公开。
anonymous-note = 秘密投票，结束前只显示票数。
ballot-prompt = { $name }，请投票
ballot-name = { $approve ->
    [yes] 赞成
   *[no] 反对
}
ballot-outcome = { $approve ->
    [yes] 你将赞成这支队伍。
   *[no] 你将反对这支队伍。
}
ballot-cast = 确认投票
ballot-call-off = 取消本次投票
ballot-called-off = 投票已取消，没有人看到选票。
undone-avalon = { $what ->
    [team] 已撤销{ $name }提名的队伍。
    [vote] 已撤销这次投票。
    [quest] 已撤销{ $name }选择的任务。
    [plot] 已撤销{ $name }对那张牌的决定。
   *[choice] 已撤销{ $name }的选择。
}

## Quests

approved-prompt = { $tally }，通过
unopposed-prompt = 第五支队伍直接出发
approved-note = { $two ->
    [yes] 每名队员出一张牌。两张失败牌才算失败。
   *[no] 每名队员出一张牌。一张失败牌就算失败。
}
start-quest = 开始任务
card-name = { $card ->
    [fail] 失败
    [magic] 魔法
    [rogue-success] 游侠成功
    [rogue-fail] 游侠失败
    [good-message] 正义信件
    [evil-message] 邪恶信件
   *[success] 成功
}
card-cover-note = 出任务牌时，别让任何人看到。
card-cover-first = { $approval }。{ card-cover-note }
card-prompt = { $name }，请选一张牌
card-note = 如果你是好人，选哪张都会打出成功。如果你是坏人，选哪张就打哪张。
card-picked = 你选的是{ card-name }牌。
picked-unnamed = 你选的是框起来的牌。
card-play = 出这张牌
reveal-prompt = 把设备放到大家都能看到的地方
reveal-turn = 翻牌
reveal-turning = 正在翻牌
quest-result = { $result ->
    [fail] 任务失败
   *[success] 任务成功
}：{ $fails ->
    [0] 没有失败牌
   *[other] { $fails }张失败牌
}
one-fail-short = 一张失败牌还不够：这个任务需要两张。

## The assassination

shot-prompt = { role-name }，谁是梅林？
shot-note = 坏人最后的机会：可以公开商量，再点一个座位。
shot-none = 点一个座位
shot-aimed = 指认{ $name }
pair-none = 点两个座位
pair-aimed = 指认这两人
guess-title = { $guess ->
    [lovers] { $names }是那对恋人吗？
    [messengers] { $names }是两位好人信使吗？
    [guinevere] { $names }是桂妮维亚吗？
    [servant] { $names }是不可信的仆人吗？
   *[merlin] { $names }是梅林吗？
}
shot-text = 只能猜一次，猜完游戏就结束。
shot-yes = 刺杀
refusal-own-target = 不能指认自己，请另选一名玩家。
unmasking-title = 游戏结束
unmasking-note = 现在翻开每个人的角色牌。
unmasking-role = { $name }：{ role-name }
cast-title = 本局的角色与规则
tip = { $moment ->
    [vote] 投票只决定这支队伍能不能出发。
    [rejected] 否决很正常。记住谁投了赞成。
    [succeeded] 成功说明不了太多：坏人也可以出成功牌。
    [failed] 刚才是谁去的？问问他们各自出了什么。
    [two-failed] 再失败一个任务，坏人就赢了。
    [merlin] 坏人很快要猜梅林了，别让他们看出来。
    [shot] 谁好像总是知道哪支队伍安全？
   *[team] 现在还没有线索，选谁都可以。
}
lesson-title = 教我们玩
lesson-next = 下一步
lesson-back = 上一步
lesson-resume = 继续
lesson-pick = 选一张牌
lesson-done = 我们准备好了
score-title = 记分板
score-team = 任务{ $number }：选{ $size }名队员
score-team-note = 讨论并投票，然后点结果。
score-vote = { $approved ->
    [yes] 通过
   *[no] 否决
}
score-quest = 任务{ $number }的结果如何？
score-watch = 队长先交出监视标记。
score-result = { $result ->
    [fail] 失败了
   *[success] 成功了
}
score-guess = { $merlin ->
    [yes] 坏人能找出梅林吗？
   *[no] 坏人最后能猜中吗？
}
score-guess-note = 坏人可以公开商量，只能猜一次。
score-guessed = { $right ->
    [yes] 坏人猜对了
   *[no] 坏人猜错了
}
score-rogue = { role-name }独自获胜了吗？
score-rogue-note = 他的牌须出现在这个任务，以及之前结果相同的任务中。
score-rogue-answer = { $wins ->
    [yes] 是的
   *[no] 没有
}
score-restart = 新的一局
score-restart-title = 开始新的一局吗？
score-restart-text = 记分板会被清空，接下来是夜晚。

## Captions

board-map-round-table = 圆桌
board-map-fraction = { $count }/{ $limit }
board-map-gauge = { $way ->
    [engines] 投石车
    [swords] 黑剑
   *[dead] 阵亡
}
board-map-to-go = { $won ->
    [yes] { $count }步获胜
   *[no] { $count }步失败
}
board-map-black-total = { $hidden ->
    [0] { $shown }
   *[other] { $shown ->
        [0] ?
       *[other] { $shown }+?
    }
}
board-map-stake = { $won ->
    [yes] 若成功
   *[no] 若失败
}
board-map-result = { $won ->
    [yes] 成功
   *[no] 失败
}
board-map-standing = { $standing ->
    [dying] 濒死
    [dead] 阵亡
    [unmasked] 叛徒
   *[loyal] 忠诚
}

## How a place stands, with one paragraph to a line

board-map-siege-state = { $engines ->
    [0] 城下没有投石车。
   *[other] 城下有{ $engines }辆投石车。
}{ $left ->
    [0] 卡美洛已经沦陷。
   *[other] 再来{ $left }辆，卡美洛就会沦陷。
}
board-map-swords-state = 白剑{ $white }把，黑剑{ $black }把，满额为{ $limit }把。
board-map-swords-rules =
    任务成功放白剑，失败放黑剑。黑剑达到{ $fatal }把，邪恶立即获胜。
    放满{ $limit }把剑时游戏结束，白剑多于黑剑则忠诚骑士获胜。{ $traitor ->
        [yes] 若叛徒仍活着且未暴露，先将2把白剑变黑。
       *[no] { "" }
    }
board-map-combat-state =
    骑士有{ $white }点，对方有{ $hidden ->
        [0] { $shown }点。
       *[other] { $shown }点，外加{ $hidden }张暗牌。
    }
    { $needed ->
        [0] 牌型已凑齐。
       *[other] 再出{ $needed }张战斗牌即可凑齐牌型。
    }
    { $blows ->
        [0] 黑牌格已满。
        [1] 这里再来一张黑牌，{ $short ->
            [yes] 任务就失败。
           *[no] 对决就结束。
        }
       *[other] 再来{ $blows }张黑牌，{ $short ->
            [yes] 任务就失败。
           *[no] 对决就结束。
        }
    }
board-map-war-state =
    { $needed ->
        [0] 顺子已凑齐。
        [1] 再出一张{ $next }就能打赢战争。
       *[other] 下一张要出{ $next }，总共还差{ $needed }张。
    }
    { $blows ->
        [0] 战争已经失败。
        [1] 再来一名敌兵就会战败。
       *[other] 再来{ $blows }名敌兵就会战败。
    }
board-map-river-state =
    { $win ->
        [0] 王者之剑已到骑士这边。
       *[other] 再弃{ $win }张牌就能赢得王者之剑。
    }
    { $lose ->
        [0] 它已落入邪恶之手。
        [1] 再来一张王者之剑黑牌就会失去它。
       *[other] 再来{ $lose }张王者之剑黑牌就会失去它。
    }
board-map-grail-state =
    骑士占{ $white }格，邪恶占{ $black }格，{ $needed ->
        [0] 不用再出牌了。
       *[other] 还需要{ $needed }张圣杯牌。
    }{ $forest ->
        [yes] 黑暗森林生效期间不能出圣杯牌。
       *[no] { "" }
    }
    { $blows ->
        [0] 已经失去圣杯。
        [1] 这里再来一张黑牌就可能失败。
       *[other] 最快再来{ $blows }张黑牌就会失败。
    }
board-map-over = { $won ->
    [yes] 骑士们赢下了这个任务。
   *[no] 骑士们输掉了这个任务。
}{ $place ->
    [lancelot] 巨龙已取而代之。
   *[other] 今后每抽到一张它的黑牌，就增加一辆投石车。
}
board-map-if-won = { $swords }把白剑。在场骑士各获得{ $life }点生命，并分配{ $cards }张牌。{ $relic ->
    [none] { "" }
   *[other] 其中一人获得{ relic-in-sentence }。
}
board-map-if-lost = { $swords }把黑剑{ $engines ->
    [0] { "" }
   *[other] 和{ $engines }辆投石车
}。在场骑士各失去{ $life }点生命。{ $relic ->
    [none] { "" }
   *[other] 圣物永远消失。
}
board-map-present = 在场：{ $names }。
board-map-here = 在场骑士
board-map-rules = 规则说明

## Players

board-map-player-state = { $place ->
    [camelot] 身在卡美洛
   *[other] 正在参加{ place-in-sentence }
}，有{ $life }点生命、{ $cards }张手牌。
board-map-standing-means = { $standing ->
    [dying] 濒死：本回合结束前，只有圣杯能救命。
    [dead] 已阵亡。不再有回合，但所在阵营获胜时仍算获胜。
    [unmasked] 已暴露的叛徒。每回合夺走一名骑士的一张牌，再增加一辆投石车或抽一张黑牌。
   *[loyal] 曾被指控，已证实忠诚。
}
board-map-has-accused = 已用掉唯一一次指控。
board-map-their-turn = 正轮到这位玩家。
board-map-look = 查看我的牌
board-map-look-note = 也可以随时按住版图上你的名字。
board-map-glanced = 上次行动之后，这手牌被查看过。
board-map-relics = 圣物

## Effects

board-map-piles = 牌堆剩余：白牌{ $white }张，黑牌{ $black }张。

## The guide's pages, which also open the rules

guide-title = { $page ->
    [goal] 保卫卡美洛
    [defeat] 三种败局
    [evil] 首先，邪恶推进
    [heroic] 然后，英雄出手
    [quests] 赢下任务
    [traitor] 也许有叛徒
    [talk] 什么能说
   *[tips] 几句忠告
}
guide-goal =
    你们是圆桌骑士，要齐心协力对抗游戏本身。
    策马前往各个任务，在那里打出白牌来取胜。
    任务成功，圆桌上放白剑；任务失败，就放黑剑。
    放满12把剑时游戏结束。白剑多于黑剑，你们就赢了。
guide-defeat =
    出现以下任一情况，邪恶立即获胜。
    12辆投石车包围卡美洛。
    圆桌上有7把黑剑。
    { $short ->
        [yes] 所有骑士
       *[no] 所有忠诚骑士
    }阵亡。每人开局有4点生命。
guide-evil =
    你的回合分两步。第一步，选一种厄运：
    抽一张黑牌。多数黑牌会把某个任务推向失败。
    或增加一辆投石车。
    或失去1点生命。
guide-heroic =
    执行一次行动。之后可以付1点生命，再执行一次不同类型的行动。
    移动到任一任务，或返回卡美洛。
    在所在的任务出一张牌。在卡美洛则抽2张牌或攻打投石车。
    打出一张特殊白牌，比如梅林。
    弃三张相同的牌，获得1点生命。
guide-quests =
    版图上，红色是邪恶的进度，白色是你们的。
    对决：用战斗牌凑成牌型，总点数要超过邪恶。
    战争：赶在第四名敌兵到来前，依次打出战斗1到5。
    王者之剑：每弃任意一张牌，就把它向己方岸边拉一步。
    圣杯：用圣杯牌填满所有格子。
guide-traitor =
    你们当中可能有一人暗中效忠邪恶，卡美洛沦陷时独自获胜。也可能人人忠诚。
    若叛徒到最后仍活着且未暴露，2把白剑会变黑。
    投石车达到6辆或剑达到6把后，你可以用一次行动指控别人，每局限一次。
    指控对了，放一把白剑；错了，一把白剑变黑。
guide-talk =
    畅所欲言，但要说给全桌听。说谎也可以。
    可以谈计划和大致实力：“撒克逊战争我能帮上忙。”
    不能说出点数或张数（“我有两张4”），也不能索要某张牌。
    不能亮牌，也不能说出只有你看过的黑牌点数。
guide-tips =
    守住卡美洛并不容易，这些习惯会有帮助。
    商量好主攻哪几个任务，其余的就放手。不可能全赢。
    牌和生命都要省着用。留好梅林：三张能抵消一张特殊黑牌。
    盯紧投石车和黑剑。输掉一场战争，两样都会增加。
    点任意牌、任务或骑士，即可查看说明。

## Hints during a first game

guide-tip-engines = 第十二辆投石车一到就输了。请在卡美洛攻打它们。
guide-tip-black-swords = 出现第七把黑剑就输了。守住快要失败的任务。
guide-tip-war = 再来一名敌兵，{ place-in-sentence }就会失败，还会增加2辆投石车。
guide-tip-life = 生命降到0就会阵亡。三张相同的牌能恢复1点，任务成功也能恢复。
guide-tip-accuse = 现在可以指控了，每人一次。猜错会让一把白剑变黑。
guide-tip-hidden = 叛徒若潜伏到最后，会让2把白剑变黑。
guide-lesson = { $lesson ->
    [goal] 大家是一队。赢下任务会在圆桌上放白剑，满12把剑时白剑要多于黑剑。但每个回合都从一种厄运开始。
    [heroic] 现在做一件好事：前往一个任务，下回合就能在那里出牌；或者留下来抽牌。
    [hand] 每个人随时都能看自己的牌：按住你的名字，并用手遮住屏幕。名字上的眼睛表示谁看过。
    [defeat] 顶部三条进度只要有一条满了，大家立刻失败。选一种最承受得起的厄运。
    [quests] 点击任务，看看它需要什么牌。即使没人在场，黑牌也会把任务推向失败。
    [second] 付1点生命可以再做一次不同类型的行动，比如到达后立刻出牌。
    [traitor] 你们中可能有叛徒，卡美洛沦陷他就获胜。有6辆投石车或6把剑后可以指控。
    [talk] 可以自由讨论，甚至说谎，但不能亮牌或说出点数。“我能去那里帮忙”是可以的。
   *[counsel] 商量好专攻几个任务，其余的放弃。留着梅林：三张可以抵消一张特殊黑牌。
}

## The rest of the rules, with one paragraph to a line

tome-more = 规则细节
tome-reference = 卡牌、任务与骑士
tome-setup-title = 开局准备
tome-setup =
    3到7名玩家每人随机得到一位骑士、4点生命、一张梅林和另外5张白牌{ $traitor ->
        [yes] ，以及一张秘密的身份牌。{ $likelier ->
            [yes] 身份牌只比人数多一张，所以很可能有叛徒。
           *[no] 8张身份牌中有一张是叛徒。
        }三人游戏时，除非另有约定，要等放下6把剑才能看自己的身份牌。
       *[no] 。
    }
    每人亮出一张牌，再由大家商量分配。亚瑟王先行动，没有亚瑟王则由年纪最小的玩家先行动。所有人从卡美洛出发，按顺时针轮流。
tome-actions-title = 行动与卡牌
tome-actions =
    只要能行动，就必须行动。行动类型有：移动；{ $short ->
        [yes] 在任务上出牌；抽牌；攻打投石车；打出梅林；打出其他特殊白牌
       *[no] 就地行动（在任务上出牌、抽牌或攻打投石车）；打出特殊白牌
    }；治疗；指控。骑士能力是免费的，不占行动。
    手牌没有上限。手牌和弃牌保密，但手牌张数公开。{ $short ->
        [yes] 牌堆抽完后，用它的弃牌重新洗成牌堆。
       *[no] 任一牌堆抽完时，两个牌堆都与各自的弃牌一起重洗。
    }
tome-quests-title = 任务如何结束
tome-quests =
    不管有没有人在场，黑牌都照样生效，所以没人的任务也会失败。平局一律算邪恶赢。
    任务结束时，在场骑士领取奖励或承受惩罚，然后免费返回卡美洛。奖励的牌亮出来商量分配，谈不拢就随机分。
    { $short ->
        [yes] 放满十二把剑后就不再放。
       *[no] 任务带来的剑要全部放上，即使超过十二把。
    }六比六算输。
tome-life-title = 生命与阵亡
tome-life =
    生命在0到6之间。降到0时，你会在当前回合结束时阵亡，只有圣杯能救你。最后1点生命也可以用来换第二次行动。
    阵亡者失去手牌和圣物，不再有回合。其身份继续保密，所在阵营获胜时仍算获胜。
tome-traitor-title = 暴露的叛徒
tome-traitor =
    被指控的玩家要向所有人公开身份。叛徒也可以指控别人。叛徒只有被指控，或用“命运”主动现身，才会暴露。
    暴露后，叛徒没有手牌、生命和能力，只能保留盔甲。每回合，叛徒随机弃掉一名骑士的一张手牌，再增加一辆投石车或抽一张黑牌。
tome-places = 卡美洛与各任务
tome-white = 白牌
tome-black = 黑牌
tome-knights = 骑士
tome-relics = 圣物
tome-variants-title = 变体规则
tome-variants =
    没有叛徒：人人忠诚，也不能指控。适合第一次玩。
    多半有叛徒：发完后只剩一张身份牌。
    侍从：指定的玩家开局没有骑士能力，要靠任务成功来赢得。
    中途加入：两个回合之间，新玩家领取一位剩余的骑士、一张剩余的身份牌、4点生命和5张牌，坐在起始玩家左手边。
    简版规则：一种常见的规则摘要。对决的黑牌格一满就算失败。任何任务在最后一名骑士离开时都会失去白牌。抽牌、攻打投石车和梅林各算一种行动类型。梅林只能撤销上一张黑牌。抽牌不受手牌数限制。荒芜视同绝望。要所有骑士都阵亡，邪恶才能因此获胜。剑最多放12把。只重洗抽完的牌堆。
    这里介绍的是{ $short ->
        [yes] 简版
       *[no] 正式
    }规则。
tome-rulings-title = 我们的裁定
tome-rulings =
    正式规则没有说明或存在争议的地方，我们自己做了决定。以下裁定出自我们，而非出版商。
    你可以选择会让自己阵亡的厄运。阵亡前仍执行一次行动，但不能治疗，也不能分享奖励。
    { $short ->
        [yes] 单张梅林不能撤销荒芜。
       *[no] 单张梅林不能移动王者之剑，也不能移除荒芜。即使格子未满，荒芜也会移除一张圣杯牌。
    }
    王者之剑可以抵消特殊牌，即使已有人放出梅林也可以，那些梅林会退回。骑士生命一到0就可以使用圣杯。
    摩根和召集会同时询问所有人，摩根的代价由第一个自愿者承担。若没人肯付2点生命，每名骑士弃一张牌。
    莫德雷德不会带来敌兵。独自赢下任务的骑士，抽奖励牌时不必公开。
    薇薇安或黑暗森林生效时，梅林和圣杯牌仍可弃掉或交换。
    阿瓦隆迷雾不会加重指控错误的惩罚。崔斯坦的免费出城算作该回合的移动。
    用最后1点生命赢得圣杯，也救不了你自己。
    先判定投石车、黑剑和阵亡，再结算第十二把剑。
tome-device-title = 共用一台设备
tome-device =
    把设备放在中间：回合在公开的版图上进行。按住你的名字看手牌，按住大按钮出牌。名字旁的眼睛表示该玩家上次行动后，这手牌被查看过。
    “要出三张梅林吗？”这类问题总是问全桌，与谁拿着什么牌无关，所以被问到不会泄露任何信息。
    游戏每一步都会保存。关掉应用，回来还能接着玩。

## The ending

finale-title = { $won ->
    [yes] 卡美洛屹立不倒
   *[no] 卡美洛沦陷
}
finale-begins = 游戏结束
finale-reason = { $ending ->
    [white-swords] 圆桌已满，白剑以{ $white }比{ $black }领先。
    [tied-swords] 圆桌已满，但{ $white }把白剑没能多过{ $black }把黑剑。
    [hidden-traitor] 骑士们的白剑本已足够获胜，却被潜伏的叛徒变黑了两把。
    [black-swords] 圆桌上已有{ $black }把黑剑。
    [twelve-engines] 第十二辆投石车攻破了城墙。
   *[knights-dead] 忠诚骑士已全部阵亡。
}
finale-turned = 叛徒潜伏到了最后，将两把剑变黑了。
finale-winners = { $traitor ->
    [yes] { $won ->
        [yes] 忠诚骑士获胜。叛徒是{ $name }。
       *[no] { $name }是叛徒，独自获胜。
    }
   *[no] { $won ->
        [yes] 人人忠诚，全员获胜。
       *[no] 本局没有叛徒，全员落败。
    }
}
finale-swords = 白剑{ $white }把，黑剑{ $black }把
finale-company = 骑士团
finale-last-turn = 最后发生了什么
finale-part = { knight-name }{ $status ->
    [dead] { " " }· 阵亡
    [unmasked] { " " }· 已暴露
   *[active] { "" }
}
finale-deeds = { $name }暗中做了什么
finale-no-deeds = 没有：一切都是当着大家的面做的。
finale-more = 还有{ $count }条
finale-times = { $deed }{ $times ->
    [1] { "" }
   *[other] （{ $times } 次）
}
finale-turn = 第{ $number }回合
finale-hid = 暗置了{ $card }。
finale-peeked = 偷看到了{ $card }。
finale-buried = 用盔甲选出{ $kept }，把{ $card }压到了牌堆底。
finale-on-top = 用千里眼把{ $card }放到了牌堆顶。
finale-discarded = 弃掉了{ $card }。
finale-gave = 把{ $card }给了{ $name }。
finale-withheld = { $card }来袭时，扣着{ $merlins }张梅林没出。

log-empty = 所有公开发生的事都会记在这里。
log-opening = 开局
log-turn = 第{ $number }回合 · { $name }
log-cards = { $count }张牌

## The table

log-look = { $name }查看了自己的秘密。
log-joined = { $name }加入了圆桌。
log-knighted = { $name }成为了{ knight-name }。
log-loyalties-known = 已放下六把剑：大家可以查看自己的身份了。
log-reshuffled = { $white ->
    [no] 黑牌堆
   *[yes] { $black ->
        [no] 白牌堆
       *[yes] 两个牌堆都
    }
}已重洗。

## White cards

log-laid = { $name }拿出了{ white-name }。
log-given = { $name }拿走了{ $cards }。
log-copies = { white-name }{ $count ->
    [1] { "" }
   *[other] ×{ $count }
}
log-scattered = 待分的牌随机发给了{ $names }。
log-unclaimed = 没有人在场领取{ $count }张奖励牌，它们被弃掉了。
log-drew = { $names }{ $count ->
    [0] 没有抽到白牌
   *[other] { $people ->
        [1] 抽了
       *[other] 各抽了
    }{ $count }张白牌
}。
log-discarded = { $names }{ $count ->
    [0] 没有弃牌
   *[other] { $people ->
        [1] 弃了
       *[other] 各弃了
    }{ log-cards }
}。

## Evil

log-peeked = { $name }偷看了牌堆顶的黑牌。
log-armor = { $name }用盔甲从两张黑牌中选了一张。
log-drew-black = { $name }抽到了{ $card }。
log-drew-excalibur = { $name }抽到了王者之剑黑牌。
log-drew-special = { $name }抽到了{ $card }：“{ $gist }”
log-drew-combat = { $name }抽到了{ place-in-sentence }的黑牌。
log-placed = 此牌明置，点数为{ $value }。
log-placed-hidden = 此牌暗置。
log-pledged = { $name }放了{ $count }张梅林。
log-no-merlin = { $more ->
    [yes] { $name }没有别的梅林了。
   *[no] { $name }没有可放的梅林。
}
log-withdrew = { $name }收回了{ $count }张梅林。
log-pledges-short = 数量不够，梅林都没有用掉。
log-cancelled = { $names }用{ $excalibur ->
    [yes] 王者之剑
   *[no] 三张梅林
}抵消了{ $card }牌！
log-warrior = { $place ->
    [saxons] 撒克逊人
   *[picts] 皮克特人
}的兵力达到{ $count }/4。
log-mordred = 莫德雷德加入了{ place-in-sentence }。
log-sword = 王者之剑{ $bank ->
    [midstream] 回到了水中央
   *[other] { $steps ->
        [0] 到达了
       *[other] 还差{ $steps }步就到
    }{ $bank ->
        [good] 骑士一方的岸边
       *[evil] 邪恶一方的岸边
    }
}。
log-grail = 圣杯任务现为白{ $white }格、黑{ $black }格。
log-engine-chosen = { $name }增加了一辆投石车：{ $total }/12。
log-engine-late = 对应的任务已结束，改为增加一辆投石车：{ $total }/12。
log-engines = 卡美洛城下的投石车现为{ $total }/12。
log-life-chosen = { $name }舍弃了1点生命，还剩{ $life }点。
log-volunteered = { $name }挺身而出。
log-taunted = 叛徒夺走并弃掉了{ $name }的一张牌。

## Heroic actions

log-paid = { $name }用1点生命换取第二次行动。
log-paid-life = { $name }用1点生命换取第二次行动，还剩{ $life }点。
log-moved = { $names }策马前往{ place-in-sentence }。
log-abandoned = { place-in-sentence }上的{ $count }张白牌被弃掉了。
log-played = { $name }{ $card ->
    [grail] 打出了一张圣杯牌
   *[other] 在{ place-in-sentence }中打出了{ white-name }
}。
log-pulled = { $name }弃了一张牌，拉近王者之剑。
log-special = { $name }打出了{ white-name }{ $card ->
    [clairvoyance] ，重排了牌堆顶的黑牌
    [convocation] ，召唤骑士们回城
   *[other] { "" }
}。
log-heroism = { $name }对{ place-in-sentence }打出了英勇。
log-merlin = { $name }打出了梅林{ $place ->
    [camelot] ，移除了一辆投石车
    [saxons] ，移除了一名撒克逊人
    [picts] ，移除了一名皮克特人
    [excalibur] ，拉回了王者之剑
   *[other] ，移除了{ place-in-sentence }的一张黑牌
}。
log-sent = { $name }把{ log-cards }送给了{ $other }。
log-traded = { $name }和{ $other }交换了一张牌。
log-healed = { $name }弃了三张相同的牌进行治疗。
log-attacked = { $name }用{ log-cards }攻打投石车，共{ $total }点。
log-rolled = 骰子掷出了{ $roll }点。
log-kay = { $name }发动凯爵士的能力，追加了{ white-name }。
log-siege = { $won ->
    [yes] 投石车被摧毁，还剩{ $engines }辆。
   *[no] 没能摧毁投石车。
}

## Quests

log-revealed = { place-in-sentence }的对决结束：白方{ $white }点，黑方{ $black }点{ $count ->
    [0] { "" }
    [1] { "" }
   *[other] （{ $values }）
}。
log-quest = 骑士们{ $winner ->
    [good] 赢下了{ place-in-sentence }！
   *[evil] 输掉了{ place-in-sentence }。
}圆桌上添了{ $swords }把{ log-colour }剑。
log-colour = { $winner ->
    [good] 白
   *[evil] 黑
}
log-relic-won = { $name }获得了{ relic-in-sentence }。
log-relic-lost = { $relic ->
    [grail] 圣杯
   *[other] { relic-name }
}永远消失了。
log-lifted = { $card ->
    [vivien] 薇薇安的魔咒解除了。
   *[dark-forest] 黑暗森林消散了。
}

## Life and loyalty

log-life = { $name }{ $gained ->
    [yes] 的生命升到{ $life }点。
   *[no] { $life ->
        [0] 的生命耗尽了。
       *[other] 的生命降到{ $life }点。
    }
}
log-lives = 生命{ $gained ->
    [yes] 增加
   *[no] 减少
}：{ $changes }。
log-life-change = { $name }（现有{ $life }点）
log-rescued = { $name }饮下圣杯之水，生命恢复到4点！
log-died = { $name }阵亡了。
log-accused = { $name }指控了{ $other }{ $loyalty ->
    [traitor] ，猜对了！圆桌上添了一把白剑。
   *[loyal] ，但对方是忠诚的。
}
log-unmasked = { $name }暴露了叛徒身份！
log-turned = { $count }把白剑变黑了。
picture-combat-card = 一张战斗牌，点数可以保密。
picture-attack = 攻击力{ $total }
picture-attack-note = 必须大于骰子点数。
picture-knights-have = 骑士有{ $total }点。
picture-totals = { $white }对{ $black }
picture-quest = { $won ->
    [yes] 胜利！
   *[no] 失败
}
picture-accused = 被{ $name }指控
picture-swords = { $turned ->
    [0] 清点宝剑
   *[other] 叛徒出手了！
}

## Places

place-name = { $place ->
    [black-knight] 黑骑士
    [lancelot] 兰斯洛特
    [dragon] 巨龙
    [excalibur] 王者之剑
    [grail] 圣杯
    [saxons] 撒克逊战争
    [picts] 皮克特战争
   *[camelot] 卡美洛
}
place-in-sentence = { $place ->
    [black-knight] 黑骑士任务
    [lancelot] 兰斯洛特任务
    [dragon] 巨龙任务
    [excalibur] 王者之剑任务
    [grail] 圣杯任务
    [saxons] 撒克逊战争
    [picts] 皮克特战争
   *[camelot] 卡美洛
}
glossary-place-gist = { $place ->
    [black-knight] 一名骑士打出两对战斗牌，胜过4张黑牌。
    [lancelot] 一名骑士用战斗牌打出一组三条加一对，胜过5张黑牌。
    [dragon] 合力用战斗牌打出三组三条，胜过5张黑牌。
    [excalibur] 弃任意牌，把剑拉近5步，到己方岸边。
    [grail] 抢在绝望之前，用圣杯牌填满全部7格。
    [saxons] 在4名撒克逊人登陆前，依次打出战斗1、2、3、4、5。
    [picts] 在4名皮克特人集结前，依次打出战斗1、2、3、4、5。
   *[camelot] 在这里抽2张白牌，或攻打投石车。
}
glossary-camelot =
    第十二辆投石车一到，游戏就输了。{ $short ->
        [yes] { "" }
       *[no] 手牌有12张或更多时，不能在这里抽牌。
    }
    攻打投石车时，弃任意张战斗牌，再掷八面骰。牌的总点数更大，就摧毁一辆；否则失去1点生命。总点数达到9必胜。
glossary-combat =
    每次行动出一张战斗牌，顺序不限。各组的点数不能相同。
    { $short ->
        [yes] 黑牌格先满，任务失败；你们的格子先满，则比较总点数。
       *[no] 任何一方填满格子，就比较总点数，即使你们的牌型还没凑齐。
    }骑士的总点数必须更大，平局算输。
glossary-excalibur = 在这里每暗弃一张牌，剑就向你们靠近1步。每张王者之剑黑牌会把它拉远1步。剑起初在水中央，离两岸各5步。
glossary-grail = 圣杯牌从一端填起，绝望从另一端填起。格子填满后，新来的牌会与对方最近的一张牌一同弃掉，空出一格。
glossary-war = 每次行动出一张牌，在场的任何骑士都可以接着出。打出最后一张立即获胜，第四名敌兵出现则立即战败。
glossary-leaving = { $solo ->
    [yes] 你一离开，在这里出的牌就会弃掉，黑牌则保留。
   *[no] 参加的骑士人数不限。{ $place ->
        [excalibur] 骑士离开后，剑停在原处。
       *[other] { $short ->
            [yes] 最后一人离开时，这里的白牌会弃掉。
           *[no] 骑士离开后，牌仍然保留。
        }
    }
}{ $place ->
    [lancelot] 无论成败，之后都由巨龙取代。
    [dragon] 兰斯洛特任务结束后开放，只进行一次。
   *[other] { $restarts ->
        [yes] 无论成败，任务都会重新开始。
       *[no] 此任务只进行一次。
    }
}
glossary-victory = 成功：{ $swords }把白剑。{ $solo ->
    [yes] 在场骑士获得{ $life }点生命和{ $cards }张牌。
   *[no] 在场骑士各获得{ $life }点生命，并分配{ $cards }张牌。
}{ $relic ->
    [none] { "" }
   *[other] 完成最后一步的人获得{ relic-in-sentence }。
}
glossary-defeat = 失败：{ $swords }把黑剑{ $engines ->
    [0] { "" }
   *[other] 和{ $engines }辆投石车
}。在场骑士各失去{ $life }点生命。{ $relic ->
    [none] { "" }
   *[other] 圣物永远消失。
}

## White cards

white-name = { $card ->
    [fight-1] 战斗1
    [fight-2] 战斗2
    [fight-3] 战斗3
    [fight-4] 战斗4
    [fight-5] 战斗5
    [grail] 圣杯牌
    [merlin] 梅林
    [clairvoyance] 千里眼
    [convocation] 召集
    [fate] 命运
    [heroism] 英勇
    [lady-of-the-lake] 湖中仙女
    [messenger] 信使
    [piety] 虔诚
   *[reinforcements] 援军
}
glossary-white-gist = { $card ->
    [grail] 在圣杯任务中占一格。
    [merlin] { $short ->
        [yes] 撤销上一张黑牌，仅限普通牌。
       *[no] 移除一辆投石车、一名敌兵，或某个任务最新的普通黑牌。
    }
    [clairvoyance] 查看牌堆顶的5张黑牌，按任意顺序放回。
    [convocation] 骑士可以免费回城。卡美洛有几名骑士，就抽几张牌来分。
    [fate] 每名骑士抽1张牌。叛徒可以改用它主动现身。
    [heroism] 一个任务多给1把剑：成功给白剑，失败给黑剑。
    [lady-of-the-lake] 把王者之剑拉近1步。若该任务已结束，获得2点生命。
    [messenger] 把1到3张手牌交给任意一名骑士。
    [piety] 获得3点生命，或让其他骑士各获得1点。
    [reinforcements] 抽4张牌，或让其他骑士各抽1张。
   *[fight] 在对决、战争或攻打投石车时算{ $value }点。
}
glossary-white = { $card ->
    [merlin] { $short ->
        [yes] 它会撤回那张牌、它带来的敌兵，或王者之剑的那一步。若那张牌已结束任务、变成投石车或移除了圣杯牌，就来不及了。
       *[no] 它不能移动王者之剑，也不能移除荒芜等特殊牌。
    }
        凑齐三张梅林（可以来自不同的人），就能在特殊黑牌刚抽出时将其抵消。这不占行动，在谁的回合都可以。
    [convocation] 原本就在卡美洛的骑士也算在内。回城视为离开所在的任务。
    [fate] 若叛徒现身，每名骑士改为弃2张牌，不抽牌，也不放剑。
    [heroism] 效果持续到该任务下一次结束，即使所有人都离开也不消失。
    [lady-of-the-lake] 若因此赢下任务，无论你在哪里都获得王者之剑。只有在场的骑士获得生命和牌。
    [messenger] 牌面朝下送出，不限距离，对方不用还牌。
    [piety] 生命不会超过6点。
   *[other] { "" }
}
glossary-kind = { $special ->
    [yes] 特殊
   *[no] 普通
}{ $white ->
    [yes] 白
   *[no] 黑
}牌 · 共{ $copies }张

## Black cards

black-name = { $card ->
    [black-knight] 黑骑士{ $value }
    [lancelot] 兰斯洛特{ $value }
    [dragon] 巨龙{ $value }
    [excalibur] 王者之剑
    [despair] 绝望
    [saxons] 撒克逊人
    [picts] 皮克特人
    [mercenaries] 雇佣兵
    [desolation] 荒芜
    [dark-forest] 黑暗森林
    [guinevere] 桂妮维亚
    [mists-of-avalon] 阿瓦隆迷雾
    [mordred] 莫德雷德
    [vivien] 薇薇安
   *[morgan] 摩根
}
glossary-black-gist = { $card ->
    [black-knight] 黑骑士的总点数加{ $value }。
    [lancelot] 兰斯洛特的总点数加{ $value }。
    [dragon] 巨龙的总点数加{ $value }。
    [excalibur] 王者之剑向邪恶一方漂去1步。
    [despair] 在圣杯任务中占一格；若格子已满，则移除一张圣杯牌。
    [saxons] 一名撒克逊人登陆。满四名即战败。
    [picts] 一名皮克特人来袭。满四名即战败。
    [mercenaries] 抽牌者选一场战争，增加一名敌兵。
    [morgan-1] 一人自愿弃3张牌，否则每名骑士弃1张。
    [morgan-2] 此牌若未被抵消，就再抽三张黑牌，且那三张无法抵消。
    [morgan-3] 增加两辆投石车。
    [morgan-4] 每名骑士失去1点生命。
    [morgan-5] 一人自愿失去2点生命，否则每名骑士弃1张牌。
    [desolation] { $short ->
        [yes] 视同绝望，但单张梅林无法撤销。
       *[no] 从任务中移除一张圣杯牌，并占据一格。
    }
    [dark-forest] 骑士赢下一个任务之前，不能出圣杯牌。
    [guinevere] 所有骑士返回卡美洛，本回合结束。
    [mists-of-avalon] 从现在起，每次任务失败都多放1把黑剑。
    [mordred] 一场战争最后需要多出一张战斗5。
   *[vivien] 骑士赢下一个任务之前，不能出梅林。
}
glossary-black-combat = 抽牌者可以明置或暗置此牌。选择暗置的骑士抽1张白牌。
glossary-black-two-sided = 用于兰斯洛特时算{ $lancelot }点，用于巨龙时算{ $dragon }点。
glossary-black-late = { place-in-sentence }结束后，此牌改为增加一辆投石车。
glossary-black = { $card ->
    [morgan-5] 自愿者至少要有2点生命，可以全部献出。
    [desolation] 放上之后，只有圣杯牌能移除它。
    [guinevere] { $short ->
        [yes] 凡是有骑士离开的任务，
       *[no] 单人任务上的
    }白牌都会弃掉。抽牌者不能执行英雄行动。
    [mordred] 由抽牌者选择哪场战争。战争结束时，莫德雷德离开。
   *[other] { "" }
}
glossary-black-special = 刚抽出时，可以用三张梅林或王者之剑抵消。

## Knights

knight-name = { $knight ->
    [arthur] 亚瑟王
    [galahad] 加拉哈德爵士
    [gawain] 高文爵士
    [kay] 凯爵士
    [palamedes] 帕拉米德爵士
    [percival] 派西维尔爵士
    [tristan] 崔斯坦爵士
   *[squire] 侍从
}
glossary-knight-gist = { $knight ->
    [arthur] 每回合一次，可以免费与任一骑士换一张牌。
    [galahad] 每回合一次，可以免费打出一张特殊白牌。
    [gawain] 在卡美洛抽3张牌，而不是2张。
    [kay] 对决亮牌后，或攻打投石车掷骰后，可以追加一张战斗牌。
    [palamedes] 每当所在的任务成功，多获得1点生命。
    [percival] 选择厄运前，可以偷看牌堆顶的黑牌。
    [tristan] 可以免费离开卡美洛。
   *[squire] 暂无能力，任务成功后才能受封为骑士。
}
glossary-knight = { $knight ->
    [arthur] 双方各自暗选一张牌，对方不能拒绝。可以在英雄行动之前、之间或之后进行。
    [galahad] 你仍须执行一次英雄行动，且不能再打特殊牌。
    [kay] 你必须身在该任务，或亲自攻打那辆投石车。这张牌不占格子，也不必成组。战争不算对决。
    [gawain] 其他方式抽牌不会多抽。
    [palamedes] 生命不会超过6点。
    [percival] 若选了别的厄运，那张牌留在牌堆顶。
    [tristan] 你仍须执行一次英雄行动，且不能再移动。
   *[squire] 每次任务成功，在场的一名侍从受封，随机成为一位尚未登场的骑士。
}

## Relics

relic-name = { $relic ->
    [excalibur] 王者之剑
    [grail] 圣杯
   *[armor] 兰斯洛特的盔甲
}
relic-in-sentence = { $relic ->
    [excalibur] 王者之剑
    [grail] 圣杯
   *[armor] 兰斯洛特的盔甲
}
glossary-relic-gist = { $relic ->
    [excalibur] 你对决和攻打投石车时加1点。舍弃它可以抵消一张黑牌。
    [grail] 限用一次：让任一生命为0的骑士恢复到4点。
   *[armor] 抽黑牌时看2张，由你选哪张生效。
}
glossary-relic = { $relic ->
    [excalibur] 任何黑牌刚抽出时都能抵消，在谁的回合都可以。
    [grail] 它也能救持有者本人，但救不了为赢得它而耗尽生命的人。
   *[armor] 另一张压到牌堆底，不给其他人看。
}此圣物不能转让。持有者{ $relic ->
    [armor] 阵亡时即失去，但暴露的叛徒可以保留。
   *[other] 阵亡或暴露时即失去。
}

## Loyalties

glossary-loyalty-name = { $loyalty ->
    [traitor] 叛徒
   *[loyal] 忠诚
}
glossary-loyalty-gist = { $loyalty ->
    [traitor] 卡美洛沦陷，你独自获胜。假意出力，藏好身份。
   *[loyal] 守住卡美洛，你们一起获胜。多出力，留意旁人。
}
glossary-loyalty = 叛徒最多一名，也可能没有。若叛徒到最后仍活着且未暴露，2把白剑会变黑。

## Setting up

camelot-short = 卡美洛
camelot-summary = 卡美洛 · { player-count } · { $swords }把剑
camelot-setup-title = 卡美洛阴影开局设置
camelot-setup-start = { $count }名骑士，出发
camelot-setup-options = 本局设置
camelot-setup-more = 更多选项
camelot-setup-guided = 新手局
camelot-setup-guided-note = 第一轮边玩边在版图上学规则。
camelot-setup-traitor = 有叛徒吗？
camelot-setup-traitor-name = { $variant ->
    [no-traitor] 没有
    [traitor-among-us] 多半有
   *[usual] 也许有
}
camelot-setup-traitor-note = { $traitors ->
    [0] 入门玩法：人人忠诚，也不能指控。
   *[other] 有叛徒的概率是{ $percent }%。
}
camelot-setup-late = 稍后才看身份
camelot-setup-late-note = 三人游戏到第六把剑才看身份，开局会轻松一些。
camelot-setup-short = 简版规则
camelot-setup-short-note = 许多玩家入门时用的规则摘要。有九处不同，详见“帮助”。
camelot-setup-squires = 侍从
camelot-setup-squires-note = 给老手加点难度：侍从要亲历一次任务成功，才能获得能力。
camelot-setup-youngest = 年纪最小的玩家
camelot-setup-youngest-random = 随机选择
camelot-setup-youngest-note = 亚瑟王先行动。若没人抽到亚瑟王，则由年纪最小的先行动。
intro-title = 你们的骑士团
intro-note = 每位骑士都有一项公开的能力。{ $name }先行动。
intro-begin = 发牌

## Looking in private

loyalty-card-note = 别让其他人看到屏幕。
loyalty-card-hold = 按住查看身份
loyalty-card-then = 先别传设备，接下来看你的手牌。
loyalty-card-advice = { $loyalty ->
    [traitor] 卡美洛沦陷，你独自获胜。假意出力，伺机浪费，藏好身份。
   *[loyal] 守住卡美洛，你们一起获胜。多出力，提防假装帮忙的骑士。
}
loyalty-card-unknown = { $possible ->
    [yes] 放下第六把剑时，你才会知道自己的身份。
   *[no] 本局人人忠诚。
}
peek-title = 查看你的身份
peek-hold = 按住预见下一张黑牌
peek-black = 你看过的黑牌：{ $cards }。

## Beside the board

camelot-table-log = 对局记录
camelot-table-hold = { $black ->
    [yes] 按住私下查看
   *[no] 按住打开手牌
}
play-hold = 按住出牌
play-open = 出牌
camelot-table-tips = 新手提示
camelot-table-redeal-text = 本局将结束，原班玩家重新开始。
go-back = 返回
join-title = 有人来晚了？
join-note = 新玩家坐在{ $name }左手边，领取一位新骑士和五张牌。
join-full = 已经坐满了。
join-seat = 让{ $name }入座
join-ask = 让{ $name }入座？
join-ask-text = 对方将获得一名骑士，在两个回合之间加入，直到本局结束。此操作无法撤销。
join-waiting = { $name }将在本回合结束后加入。
task-lay = 在圆桌上放一张牌
task-evil = 先选择一种厄运
task-heroic = { $ride ->
    [yes] 执行一次行动。点击地点即可前往。
   *[no] 执行一次行动。
}
task-acted = { $again ->
    [yes] 结束回合，或付1点生命再行动一次。
   *[no] 结束回合。
}
task-dying = 你的生命为0。没有圣杯的话，回合结束时就会阵亡。
task-place = 把黑牌放到{ place-in-sentence }
task-armor = 从两张黑牌中选一张
task-discard = 弃{ $count }张牌
task-trade = 给{ $name }一张牌，换回一张
task-kay = { $white }点对{ $die ->
    [yes] 骰子的{ $black }点
   *[no] 邪恶的{ $black }点
}。{ $won ->
    [yes] 你赢了！
   *[no] 追加战斗牌吗？
}
window-combat = 这个任务的战斗牌。只有{ $name }能按住自己的名字查看点数。
window-note = { $merlins ->
    [yes] { $enough ->
        [yes] 梅林已经够了。点一个名字可以收回。
       *[no] 三张梅林可以抵消它。按住下方你的名字放一张。没有却去试，大家会看到。
    }
   *[no] 王者之剑可以抵消它。
}
window-name = { $name }：放一张梅林。已放{ $count }张
window-ask = { $name }的梅林
window-ask-text = 凑满三张才会用掉。如果你没有，全桌会看到你试过。
window-lay = 放一张梅林
ask-spend = { $name }，用掉哪三张梅林？
ask-war = { $name }，请选一场战争
ask-volunteer = 谁愿为摩根{ $cards ->
    [yes] 弃3张牌
   *[no] 失去2点生命
}？
ask-volunteer-note = 若无人自愿，每名骑士弃一张牌。
ask-convocation = 谁要返回卡美洛？
ask-convocation-note = 之后按卡美洛的人数抽牌，在场的人一起分。{ $short ->
    [yes] 无人留守的任务
   *[no] 骑士离开的单人任务
}会失去白牌。
ask-taunt = { $name }，你要嘲弄谁？
ask-taunt-note = 对方随机失去一张牌。
ask-evil = { $name }，为邪恶效力吧
ask-rescue = { $name }，要用圣杯吗？
ask-rescue-note = 圣杯能让一名濒死的骑士恢复到4点生命，用后消失。不用的话，骑士就会阵亡。
ask-knighting = 哪位侍从受封？
ask-share = { $card }给谁？
share-agree = { $left ->
    [0] 就这样分
   *[other] 还有{ $left }张未分
}
share-refused = { $names }希望分得更公平。
ask-accuse = { $name }，你要指控谁？
ride-title = { $name } → { $place }
ride-and-end = 前往并结束回合
ride-only = 只前往
ride-free = 免费前往
pass-window = { $enough ->
    [yes] 用掉三张梅林
   *[no] 让它生效
}
pass-volunteer = 没有人
pass-convocation = 没有别人了
pass-kay = { $won ->
    [yes] 收下胜利
   *[no] 不追加
}
pass-rescue = 留着圣杯

## In the hand

hand-cover = 盖上手牌
hand-empty = 你没有手牌。
hand-copies = ×{ $count }
hand-new = 新
hand-explain = { $held ->
    [yes] 把手指滑到牌上查看说明。
   *[no] 点击一张牌查看说明。
}
hand-power = 使用能力：这次免费
page-peeked = 下一张：{ $card }
page-armor = 让哪张牌生效？
page-armor-note = 另一张压到牌堆底，不公开。
page-place = 把这张牌放到对应任务上
page-place-note = 它将占据邪恶的第{ $spot }格，共{ $spots }格。
page-order = 排列接下来的黑牌
page-order-note = 点一张牌，把它移到最上面。
order-place = { $number }. { $card }
page-lay = 亮出一张牌
page-lay-note = 每人亮一张，再一起分配。不妨拿出别人更用得上的牌。
page-give = 给{ $name }一张牌
page-give-note = 亚瑟王的交换：给出之后才能看到换来的牌。
page-received = 你收到了{ $name }的牌
page-discard-note = 没人会看到你弃了什么。
page-kay = 凯的追加牌
page-quest = 出哪张牌？
page-camelot-note = { $engines ->
    [0] 这里可以打出特殊牌，或用三张相同的牌治疗。
   *[other] 战斗牌可以攻击投石车，也可以打出特殊牌。
}
page-siege-note = 选择战斗牌，总点数要大于八面骰的点数。
page-send = 送牌给{ $name }
page-send-note = 一到三张，牌面朝下。
page-trade-with = { $card }给谁？
travel-note = { $lost ->
    [0] { "" }
   *[other] 离开会失去此任务上的{ $lost }张牌。
}
offer-accuse = 指控
offer-accuse-note = 每局一次。对方必须公开身份。
offer-trade = 交换这张牌
offer-trade-note = 免费：给一名骑士一张牌，换回一张。

## What a move will do

effect-late = 对应的任务已结束，改为增加一辆投石车。
move-paid = { $label }（−1生命）
move-draw-black = 抽一张黑牌
move-draw-black-note = { $armor ->
    [yes] 你有盔甲，可以看两张、选一张。
   *[no] 多数会让任务受挫，少数更糟。
}
move-engine = 增加一辆投石车
move-engine-note = { $last ->
    [yes] 这是最后一辆，加上就输了。
   *[no] 将有{ $count }辆。满{ $limit }辆卡美洛就沦陷。
}
move-life = 失去1点生命
move-life-note = { $left ->
    [0] 最后1点了：本回合结束时你会阵亡。
   *[other] 你将剩下{ $left }点。
}
move-peek = 偷看牌堆顶的黑牌
move-face-up = 明置
move-face-up-note = 所有人都能看到点数。
move-face-down = 暗置
move-face-down-note = 点数保密{ $draws ->
    [yes] ，你还能抽一张白牌。
   *[no] 。
}
move-war-note = 敌兵{ $warriors }/{ $limit }，已出{ $laid }张战斗牌。
move-hand-size = 有{ $count }张手牌。
move-draw = 抽{ $count }张白牌
move-draw-note = 在圆桌旁补充手牌。
move-fight = { $total ->
    [0] 攻打
   *[other] 以{ $total }点攻打
}
move-fight-note = { $odds ->
    [0] 这样赢不了，输了会失去1点生命。
    [8] 这样必胜。
   *[other] 胜率为{ $odds }/8，输了会失去1点生命。
}{ $kay ->
    [yes] 掷骰后你可以追加一张牌。
   *[no] { "" }
}
move-play = { $discards ->
    [yes] 弃掉{ $card }
   *[no] 打出{ $card }
}
move-heal = 用三张{ $card }治疗
move-heal-note = { $paid ->
    [yes] 只能补回付出的生命：你仍是{ $life }点。
   *[no] 暗中弃掉它们，获得1点生命。
}
move-accuse = 指控{ $name }
move-accuse-note = { $loyal ->
    [yes] 已证实忠诚。
   *[no] { "" }
}
move-end = 结束回合
move-sacrifice = { $name }：舍弃王者之剑
move-rescue = 救{ $name }
move-rescue-early = { $owner }：用圣杯救{ $name }
move-withdraw = 收回
move-spend = 用掉这三张
move-order = 放回牌堆
move-scatter = 全部随机分
cards-lay = 亮出这张牌
cards-give = 给出这张牌
cards-add = 追加这张牌
cards-add-note = { $white }比{ $black }，{ $wins ->
    [yes] 能赢。
   *[no] 还是会输。
}
cards-discard = { $count ->
    [0] 弃牌
    [1] 弃掉这张牌
   *[other] 弃掉这{ $count }张
}
place-needs = { $place ->
    [camelot] 抽牌，或攻打投石车。
    [black-knight] 两对战斗牌：已出{ $laid }/{ $spots }。
    [lancelot] 三条加一对：已出{ $laid }/{ $spots }。
    [dragon] 三组三条：已出{ $laid }/{ $spots }。
    [excalibur] 任意牌：还差{ $steps }张。
    [grail] 圣杯牌：已出{ $laid }/{ $spots }。
   *[war] 下一张要出{ $card }。
}
place-company = { $needs }{ $names }在场。
place-threat = { $needs }再来{ $blows }张黑牌就可能{ $combat ->
    [yes] 结束。
   *[no] 失败。
}
play-combat = { $left ->
    [0] 对决将结束，总点数为{ $total }。
   *[other] 总点数变为{ $total }，还要再出{ $left }张。
}
play-wins = 这张牌能赢下任务，获得{ $swords }把白剑。
play-excalibur = 王者之剑靠近一步，还差{ $left }步。
play-cancels = 格子已满，这张牌会移除一张黑牌。
play-builds = 之后还差{ $left }张。
play-builds-past-black = 之后还差{ $left }张，其中{ $black }张用来移除黑牌。
special-merlin = { $place ->
    [camelot] 移除一辆投石车。
    [saxons] 移除一名撒克逊人。
    [picts] 移除一名皮克特人。
    [excalibur] 撤回王者之剑的上一步。
    [grail] 移除最新的一张绝望。
   *[combat] 移除那里最新的黑牌。
}
special-heroism = 成功可得{ $swords }把白剑，失败也会多一把黑剑。
special-fate = 每名骑士抽一张牌
special-unmask = 以叛徒身份现身
special-unmask-note = 仅限叛徒。其他人各弃2张牌。
special-lady = 把王者之剑拉近一步
special-piety = 给其他骑士1点生命
special-piety-note = { $count ->
    [0] 现在没有人能获得生命。
   *[other] { $names }会获得生命。
}
special-life = { $count ->
    [0] 打出，但没有收益
   *[other] 获得{ $count }点生命
}
special-life-note = { $dying ->
    [yes] 生命为0时，只有圣杯能救你。
   *[no] 生命上限是6点。
}
special-reinforcements = { $others ->
    [yes] 其他骑士各抽一张牌
   *[no] 抽4张牌
}
special-send = { $count ->
    [0] 送给{ $name }
   *[other] 送{ $count }张给{ $name }
}

## Asking first

danger-yes = 确定
danger-kills = 这会让{ $name }的生命降到0，届时只有圣杯能救命。
danger-may-kill = 如果不顺利，{ $name }的生命会降到0。
danger-may-end = 这可能会结束游戏。
danger-forfeits = 生命为0时，{ $name }分不到这个任务的{ $cards }张牌{ $relic ->
    [none] 。
   *[other] ，{ relic-in-sentence }也会丢失。
}{ $grail ->
    [yes] 可以先使用圣杯。
   *[no] { "" }
}
danger-accuse = 指控对了，得到一把白剑；错了，一把白剑变黑。
danger-sacrifice = 黑牌会被抵消，王者之剑也将永远消失。
danger-unmask = 所有人都会知道，你也不再有手牌、能力和英雄行动。
danger-kay-loses = 不加牌，这场战斗就输了。此操作无法撤销。
danger-keep-grail = 不用圣杯，就没有什么能救{ $names }。此操作无法撤销。
undone-camelot = { $what ->
    [engine] 已撤销{ $name }添加的投石车。
    [life] 已撤销，{ $name }恢复1点生命。
    [ride] 已撤销{ $name }的移动：{ $object }。
    [end] 已撤销{ $name }的结束回合。
    [gift] 已撤销，从{ $name }处收回{ $object }。
   *[choice] 已撤销{ $name }的选择。
}

## Why not

cannot-not-in-hand = 你没有所需的牌。
cannot-card-count = { $exact ->
    [yes] 请正好选{ $most }张。
   *[no] 需要{ $fewest }到{ $most }张牌。
}
cannot-needs-fight = 需要战斗牌。
cannot-needs-grail = 此任务需要圣杯牌。
cannot-needs-next = 这场战争下一张要出{ $card }。
cannot-breaks-pattern = 与此任务的牌型不符。
cannot-empty-hand = { $name }没有手牌。
cannot-occupied = { $name }已在那里，该任务只限一人。
cannot-power-used = 本回合你已经用过能力了。
cannot-same-type = 你已经执行过这类行动了。
cannot-no-more = 你不能再行动了。
cannot-hand-full = 手牌达到12张时不能抽牌。
cannot-no-engine = 没有投石车可打。
cannot-not-in-camelot = 只能在卡美洛进行。
cannot-not-on-quest = 请先移动到一个任务。
cannot-nothing-to-remove = 梅林没有可移除的目标。
cannot-vivien = 薇薇安生效中，赢下任务前不能出梅林。
cannot-dark-forest = 黑暗森林生效中，赢下任务前不能出圣杯牌。
cannot-full-life = 你的生命已满。
cannot-dying = 濒死的骑士不能治疗。
cannot-not-traitor = 只有已知自己是叛徒的骑士才可以。
cannot-no-traitor = 没有叛徒可找。
cannot-too-early = 要等到有6辆投石车或6把剑。
cannot-accused = 你已用掉唯一一次指控。

## Seating them

add-computer = 添加电脑
computer-names = 齿轮 滴答 铆钉 发条 陀螺 扳手 线轴 马达 弹簧
computer-mark = 电脑玩家
computers-only = 至少要有一名真人玩家。
night-with-computers = 电脑玩家没法闭眼，所以每张角色牌会直接显示该角色认识的人。
not-loaded = 应用的一部分无法加载。游戏已保存，请检查网络后重试。
not-loaded-retry = 重试
solo-open = { $black ->
    [yes] 查看
   *[no] 打开手牌
}

leave-title = 有人要先走
leave-note = 可以让电脑玩家接替。
leave-name = { $name }离开
leave-ask = 让电脑接替{ $name }？
leave-text = 电脑将接手{ $name }持有和知道的一切。{ $name }回来后，可以在菜单里交还座位。
leave-yes = 接替
return-title = 有人回来了？
return-name = { $name }回来了
return-text = { $name }将从电脑手中接回座位，以及它持有和知道的一切。
return-yes = 交还座位
absent-title = { $name }回来了吗？
absent-note = 刚才是电脑在替{ $name }玩。
absent-no = 继续由电脑来玩
seat-change = { $left ->
    [yes] { $name }离开了，由电脑接替。
   *[no] { $name }回到了座位。
}
night-moved-to-cards = 电脑听不到旁白，所以重新查看角色，每张牌会显示它认识谁。

## Avalon

computer-pending = { $action ->
    [propose] { $name }担任队长
    [vote] 电脑玩家投票
    [quest] 正在打出最后的牌
    [shot] 匕首在电脑玩家手中
    [recruit] 电脑玩家将尝试策反
    [give] { $name }要分发计谋牌
    [take] { $name }要拿一张计谋牌
    [choose] { $name }选择任务
    [wield] { $name }持有王者之剑
    [trap] { $name }必须弃掉一张牌
    [check] { $name }要选一人进行阵营查验
    [watch] { $name }要交出监视标记
   *[other] 电脑玩家正在决定
}
computer-go = { $action ->
    [propose] 听听提名
    [shot] 让它刺杀
   *[other] 让它选择
}
computer-offer = 电脑可以使用“{ plot-name }”
computer-thinking = 思考中……
computer-propose-note = 大家可以先讨论一下。
computer-shot-note = 每一次投票它都看在眼里。
solo-reveal-prompt = 牌已出齐
solo-vote-prompt = 你赞成这支队伍吗？
fatal-vote-maybe-title = 把胜负押在这次投票上？
fatal-vote-maybe-text = 这是最后一次提名。如果赞成的电脑玩家不够多，坏人就获胜。
fatal-vote-maybe-yes = 确认投票

talk-title = 桌上发言
talk-heard = 说过的话
talk-hint = { $open ->
    [yes] 点这里提问、指认或辩解。
   *[no] 点这里看说过的话。
}
talk-speaker = 谁发言？
talk-subject = 说谁？
talk-which-quest = 说哪个任务？
talk-ask-report = { $name }可以说出{ $target }的查验结果：
talk-report = 我查验{ $name }，是{ $side ->
    [good] 好人
   *[evil] 坏人
}。
talk-hearsay = { $by }说{ $name }是{ $side ->
    [good] 好人
   *[evil] 坏人
}。
talk-changed = { $backs ->
    [yes] 我改主意了，投赞成。
   *[no] 我改主意了，投反对。
}
talk-voted = { $approved ->
    [yes] 那支队伍我投了赞成。
   *[no] 那支队伍我投了反对。
}
talk-percival = 我是派西维尔。
talk-why = { $name }，为什么？
talk-whom = { $name }，你怀疑谁？
talk-no-suspect = 我还没有怀疑的人。
talk-suspect = 我怀疑{ $name }。
talk-quest = { $says ->
    [come] 快来帮忙打{ place-in-sentence }。
    [finish] { place-in-sentence }我能拿下。
    [leave] { place-in-sentence }留给我。
    [coming] 轮到我就去{ place-in-sentence }。
   *[cannot] { place-in-sentence }我现在帮不上。
}
strength-setting = 电脑水平
strength-name = { $strength ->
    [easy] 简单
    [hard] 困难
   *[normal] 普通
}
voice-agree = { $voice ->
    [steady] 可以，我赞成。
    [fussy] 据我计算，赞成。
    [blunt] 行，同意。
    [cheerful] 太好啦！赞成！
    [nervous] 呃……赞成吧。
    [grand] 本座准了。
   *[plain] 我赞成。
}
voice-agree-again = { $voice ->
    [steady] 我看靠谱。
    [fussy] 核对无误。
    [blunt] 赶紧的，过。
    [cheerful] 算我一票！
    [nervous] 应该……没事吧？
    [grand] 便依此议。
   *[plain] 我同意。
}
voice-disagree = { $voice ->
    [steady] 我得反对。
    [fussy] 这算不通，反对。
    [blunt] 没门。
    [cheerful] 抱歉啦，这次不行！
    [nervous] 哎呀，还是别了。
    [grand] 本座不准。
   *[plain] 我反对。
}
voice-disagree-again = { $voice ->
    [steady] 这次不行。
    [fussy] 请记下我的异议。
    [blunt] 胡闹，不行。
    [cheerful] 咱们换个办法吧！
    [nervous] 我害怕，不要。
    [grand] 有本座在，休想！
   *[plain] 我不同意。
}
voice-accuse = { $voice ->
    [steady] 我在留意{ $name }。
    [fussy] 数据指向{ $name }。
    [blunt] 就是{ $name }，明摆着。
    [cheerful] 不想这么说，可是……{ $name }？
    [nervous] 我有点怕{ $name }。
    [grand] { $name }，你这恶徒！
   *[plain] { $name }是坏人。
}
voice-trust = { $voice ->
    [steady] { $name }看着可靠。
    [fussy] 目前{ $name }核对无误。
    [blunt] { $name }没问题。
    [cheerful] 我超喜欢{ $name }！
    [nervous] 跟着{ $name }我安心些。
    [grand] 本座为{ $name }作保。
   *[plain] 我信任{ $name }。
}
voice-deny = { $voice ->
    [steady] 真的不是我。
    [fussy] 请复核，不是我。
    [blunt] 不是我，下一个。
    [cheerful] 我？怎么会嘛！
    [nervous] 不是我，我发誓！
    [grand] 以名誉起誓，绝非本座！
   *[plain] 不是我。
}
voice-offer = { $voice ->
    [steady] 可以派我去。
    [fussy] 按理说该我去。
    [blunt] 带上我。
    [cheerful] 选我选我！
    [nervous] 我能去吗？不麻烦的话。
    [grand] 此行非本座不可。
   *[plain] 带我去。
}
voice-believe = { $voice ->
    [steady] 我信你的话。
    [fussy] 和我的记录对得上。
    [blunt] 行吧。
    [cheerful] 呀，我就知道！
    [nervous] 希望你是对的。
    [grand] 本座信你的名誉。
   *[plain] 我相信你。
}
voice-doubt = { $voice ->
    [steady] 我可没那么肯定。
    [fussy] 我的记录可不是这样。
    [blunt] 我不吃这一套。
    [cheerful] 你真好，不过嘛……
    [nervous] 真希望我能相信。
    [grand] 不过是漂亮话罢了。
   *[plain] 我不太信。
}
talk-line = { $name }：“{ $words }”
talk-kept = { $name }没有使用“{ plot-name }”。
talk-reason = { $fact ->
    [last] 这是最后一次提名了。
    [on-team] 这支队伍里有我。
    [left-out] 这支队伍里没有我。
    [proven] 这队沿用了任务{ $quest }成功时的班底。
    [clean] 队里其他人都没参加过失败的任务。
    [avoids] 这队没带{ $name }，那人参加过失败的任务{ $quest }。
    [failed] { $name }参加的任务{ $quest }失败了。
    [led] 搞砸任务{ $quest }的队伍是{ $name }组的。
    [backed] { $name }赞成过搞砸任务{ $quest }的队伍。
    [opposed] { $name }反对过搞砸任务{ $quest }的队伍。
    [succeeded] { $name }参加的任务{ $quest }成功了。
    [untested] { $name }还没参加过任务。
    [unmasked] { $name }是揭露者。
    [accused-me] { $name }说我是坏人，可我不是。
    [contradicted] { $name }前后说法不一。
    [doubtful-percival] 我不信{ $name }是派西维尔。
    [percival] 只有{ $name }自称派西维尔。
   *[pleaded] { $name }说得有道理。
}
talk-early = { $turn ->
    [0] 现在还没什么线索。
    [1] 还没有任务可供参考。
   *[other] 总得先迈出第一步。
}
talk-hunch = { $turn ->
    [0] 就当是直觉吧。
    [1] 只是一种感觉。
   *[other] 我拿不出证据。
}
aside-more = +{ $count }

report-title = { $name }告诉大家
report-side = “{ $name }向我出示的是{ $side ->
    [good] 好人
   *[evil] 坏人
}。”
report-card = { $first ->
    [yes] “{ $name }出的是{ $card }牌。”
   *[no] “{ $name }的牌是{ $card }。”
}
report-nothing = “这个我先保密。”
report-note = { $name }可能在说谎。

## Camelot

computer-task = 是电脑玩家
computers-deciding = 由电脑玩家决定
computer-let-play = 让{ $name }行动
intent-quest = { $aim ->
    [undertake] { place-in-sentence }交给我。
    [save] { place-in-sentence }快输了，我来顶住。
    [finish] { place-in-sentence }就快赢了。
   *[press-on] 我继续打{ place-in-sentence }。
}
intent-join = 我去帮{ $name }打{ place-in-sentence }。
intent-plain = { $aim ->
    [gather] 我需要更多牌。
    [defend] 我来对付投石车。
    [recover] 我得恢复一下体力。
    [avoid] 总比抽黑牌强。
   *[spare] 代价我来付，你们就不用了。
}
intent-cancel = { $lacking ->
    [0] 我们抵消这张牌吧。
   *[other] 我们抵消这张牌吧。还差{ $lacking }张梅林，谁有？
}
intent-accuse = { $grounds ->
    [hid] { $name }暗置过牌，后来那里翻出了大牌。
    [accused] { $name }指控过忠诚骑士。
    [engine] { $name }偏在最危急的时候加了投石车。
    [feeble] { $name }拿根本不够的点数去打投石车。
    [hearsay] 我听到有人怀疑{ $name }。
   *[idle] { $name }好多回合都没出过力了。
}

## The beginners' aid

aid-setting = 新手辅助
aid-setting-note = 在阿瓦隆中，只提示任务结果能证明的事。
aid-title = 可以确定的事
aid-nothing = 还什么都不能确定：坏人也可以出成功牌。
aid-side = { $side ->
    [evil] { $count ->
        [1] { $names }是坏人。
       *[other] { $names }都是坏人。
    }
   *[good] { $count ->
        [1] { $names }是好人。
       *[other] { $names }都是好人。
    }
}
aid-at-least = { $names }中至少有{ $count }个坏人。
aid-were-evil = 任务{ $quest }时（兰斯洛特最近一次转换之前），{ $names }中至少有{ $count }个坏人。

announcements-switch = { $on ->
    [yes] 关闭旁白
   *[no] 开启旁白
}
sound-setting = 游戏中的声音
sound-level = { $level ->
    [all] 全部
    [great] 重要时刻
   *[none] 静音
}

say-opening = 卡美洛被黑暗笼罩。谁来挺身而出？
say-arthur = 亚瑟王，可以和任何骑士交换一张牌。
say-galahad = 纯洁的加拉哈德，可以免费打出一张特殊牌。
say-gawain = 高文爵士，在卡美洛可以多抽一张牌。
say-kay = 勇敢的凯爵士，可以在战斗的最后追加一张牌。
say-palamedes = 帕拉米德爵士，每次参与获胜，都多得一点生命。
say-percival = 派西维尔爵士，可以预见下一张黑牌。
say-tristan = 崔斯坦爵士，离开卡美洛不消耗行动。
say-squire = 年轻的侍从，还在等待成名的机会。
say-name-arthur = 伟大的亚瑟王
say-name-galahad = 加拉哈德爵士
say-name-gawain = 高文爵士
say-name-kay = 勇敢的凯爵士
say-name-palamedes = 帕拉米德爵士
say-name-percival = 派西维尔爵士
say-name-tristan = 崔斯坦爵士
say-name-squire = 年轻的侍从
say-rides-camelot = 回到了卡美洛。
say-rides-black-knight = 出发去挑战黑骑士。
say-rides-lancelot = 前去挑战兰斯洛特。
say-rides-dragon = 前去迎战巨龙。
say-rides-excalibur = 前去寻找王者之剑。
say-rides-grail = 出发去寻找圣杯。
say-rides-saxons = 前去迎战撒克逊人。
say-rides-picts = 前去迎战皮克特人。
say-draws = 正在积蓄力量。
say-strikes = 发起了攻击。
say-holds-line = 挡住了敌人。
say-nears-grail = 离圣杯更近了一步。
say-pulls = 伸手去拿王者之剑。
say-attacks = 攻击敌人的投石车。
say-plays-special = 打出了一张特殊牌。
say-heals = 停下来休息。
say-accuses = 提出了指控！

say-morgan = 摩根施展了魔法。
say-desolation = 大地一片荒芜。
say-dark-forest = 前方的黑暗森林挡住了去路。
say-guinevere = 桂妮维亚召唤骑士们回城。
say-mists = 阿瓦隆升起了迷雾。
say-mordred = 莫德雷德率军出征。
say-vivien = 梅林被薇薇安迷住了。
say-merlin-cancels = 梅林破解了魔法！
say-excalibur-cancels = 王者之剑挡住了攻击！

say-black-knight-won = 我们打败了黑骑士！
say-black-knight-lost = 黑骑士赢得了胜利。
say-lancelot-won = 兰斯洛特交出了盔甲！
say-lancelot-lost = 我们失去了兰斯洛特的盔甲。
say-dragon-won = 巨龙被消灭了！
say-dragon-lost = 巨龙烧毁了大地。
say-excalibur-won = 王者之剑从湖中升起！
say-excalibur-lost = 王者之剑永远沉入了湖底。
say-grail-won = 我们找到了圣杯！
say-grail-lost = 我们永远失去了圣杯。
say-saxons-won = 撒克逊人被击退了！
say-saxons-lost = 撒克逊人占领了海岸。
say-picts-won = 皮克特人逃走了！
say-picts-lost = 皮克特人占领了北方。

say-unmasked = 有人背叛！叛徒露出了真面目。
say-false-charge = 指控错误。这位骑士是忠诚的。
say-death = 有一位骑士倒下了。
say-taunt = 叛徒正在嘲笑骑士们。
say-count-swords = 游戏结束了，让我们看看结果。

say-end-saved = 暗影散去，卡美洛得救了！
say-end-betrayed = 最后关头遭到背叛！卡美洛沦陷了。
say-end-swords = 邪恶的力量占领了圆桌。卡美洛沦陷了。
say-end-engines = 城墙被攻破，卡美洛沦陷了。
say-end-dead = 忠诚的骑士全部倒下。卡美洛沦陷了。

say-sound-check = 各位朋友，请听我说！如果大家都听得清，我们就可以开始了。
say-hold = 收起大拇指，闭上眼睛。请稍等片刻。
say-resume = 收起大拇指，闭上眼睛。这一步我们重新来。

say-dusk = 所有人收起大拇指，闭上眼睛。夜幕降临卡美洛。
say-fists = 一只手握拳，放在桌上，不要动。
say-dawn = 天亮了。所有人请睁眼，不要相信任何人。

say-oberon-sleeps = 奥伯伦，你独自行动，不要睁眼。
say-mordred-hides = 莫德雷德，连梅林也看不见你。不要竖起大拇指。
say-sorcerer-hides = 邪恶法师，请继续隐藏。不要睁眼，也不要竖起大拇指。
say-rogue-hides = 邪恶游侠，请继续隐藏。不要睁眼，也不要竖起大拇指。
say-wraith-hides = 幽灵，请继续隐藏。不要睁眼，也不要竖起大拇指。
say-hitberon-waits = 希特伯伦，不要睁眼，请等我叫你。
say-trickster-may = 骗徒，如果你是队长，可以不竖起大拇指。
say-trickster-chose = 骗徒，如果你选择了装成好人，就不要竖起大拇指。

say-evil-thumbs = 所有坏人，不要睁眼，请竖起大拇指。
say-other-evil-thumbs = 其他所有坏人，不要睁眼，请竖起大拇指。
say-oberon-too = 奥伯伦，你也一样。
say-merlin-thumb = 梅林，不要睁眼，请竖起大拇指。
say-morgana-thumb = 莫甘娜，不要睁眼，请竖起大拇指。
say-morgana-too = 莫甘娜，你要冒充梅林，也请竖起大拇指。
say-leader-thumb = 第一位队长，如果你是坏人，请竖起大拇指。
say-troublemaker-too = 捣乱者，如果你是队长，请竖起大拇指。
say-lancelot-thumb = 邪恶兰斯洛特，不要睁眼，请竖起大拇指。
say-lancelot-too = 邪恶兰斯洛特，你也一样。
say-untrustworthy-thumb = 不可信的仆人，不要睁眼，请竖起大拇指。
say-assassin-thumb = 刺客，不要睁眼，请竖起大拇指。
say-dagger-thumb = 持有匕首的人，不要睁眼，请竖起大拇指。
say-oberon-thumb = 奥伯伦，不要睁眼，请竖起大拇指。
say-trickster-thumb = 骗徒，不要睁眼，请竖起大拇指。
say-lunatic-thumb = 疯子，不要睁眼，请竖起大拇指。
say-brute-thumb = 野蛮人，不要睁眼，请竖起大拇指。
say-revealer-thumb = 揭露者，不要睁眼，请竖起大拇指。
say-sorcerer-thumb = 邪恶法师，不要睁眼，请竖起大拇指。
say-messenger-thumb = 请邪恶信使不要睁眼，竖起大拇指。
say-minion-thumb = 所有爪牙，不要睁眼，请竖起大拇指。
say-hitberon-thumb = 希特伯伦，不要睁眼，请竖起大拇指。
say-hitberon-too = 希特伯伦，你也一样。
say-lancelots-thumbs = 正义兰斯洛特和邪恶兰斯洛特，不要睁眼，请竖起大拇指。
say-junior-thumb = 新手信使，不要睁眼，请竖起大拇指。

say-evil-wakes = 所有坏人，请睁眼，互相确认。
say-other-evil-wakes = 其他所有坏人，请睁眼，互相确认。
say-merlin-wakes = 梅林，请睁眼，认清你的敌人。
say-percival-wakes = 派西维尔，请睁眼，仔细看清楚。
say-cleric-wakes = 请牧师睁眼，查看队长的阵营。
say-lancelots-wake = 正义兰斯洛特和邪恶兰斯洛特，请睁眼。
say-untrustworthy-wakes = 不可信的仆人，请睁眼。
say-lovers-wake = 崔斯坦和伊索德，请睁眼。
say-guinevere-wakes = 桂妮维亚，请睁眼，仔细看清楚。
say-senior-wakes = 资深信使，请睁眼，仔细看清楚。

say-faces-1 = 你应该看到另外一个人睁开眼睛。
say-faces-2 = 你应该看到另外两个人睁开眼睛。
say-faces-3 = 你应该看到另外三个人睁开眼睛。
say-thumbs-1 = 你应该看到一个大拇指。
say-thumbs-2 = 你应该看到两个大拇指。
say-thumbs-3 = 你应该看到三个大拇指。
say-thumbs-4 = 你应该看到四个大拇指。
say-thumbs-5 = 你应该看到五个大拇指。
say-keep-looking = 睁着眼的人，请继续看。

say-sleep = 现在，请闭上眼睛。
say-thumbs-down = 所有人收起大拇指。

## The narrator's controls

narrator-pause = 暂停
narrator-repeat = 重复
narrator-restart = 从头来
narrator-stop = 停止
narrator-stopped = 点任意位置继续
narrator-stopped-note = 收起大拇指，闭上眼睛。这一段会重新开始。
narrator-pause-length = 睁眼认人的时间
narrator-seconds = { $seconds }秒
narrator-ambience = 夜风
narrator-ambience-note = 用轻柔的风声盖住衣袖的动静。
narrator-count-to = 在心里默数到{ $seconds }。

## Only ever said by the device's own voice, so these have no clips

device-voice-trial = 各位，请稍等。
device-voice-tap = 收起大拇指。继续闭着眼，点一下屏幕。

## Avalon's night

night-title = 夜幕降临
night-intro = 等大家都知道了自己的角色，旁白会告诉你们何时闭眼、谁可以睁眼。
night-choose-leader = 请先选出第一位队长，牧师要查验这位玩家。
night-advice = { $awake ->
    [yes] 调大音量，把手机放在桌子中央。
   *[no] 请调大音量。屏幕可能自动锁定，请把“自动锁定”设为3分钟或更长。
}
night-checking-sound = 听不到？请调大音量，看看是否连着耳机。
night-begin = 进入夜晚
night-sound-check = 试音
night-read = 自己朗读
night-options = 选项
night-on-cards = 改为显示在角色牌上
night-listen = 请听旁白
night-read-title = 请大声朗读
night-read-note = 如果你也在玩，请用手遮挡视线，只看这些文字，叫到你时再抬头。
night-use-voice = 使用语音
night-silent = 没有声音
night-silent-note = { $closed ->
    [yes] 旁白没声音了。请在大家抬头前，先喊一声“收起大拇指”。
   *[no] 先别闭眼：旁白无法在这台设备上发声。
}
night-english-voice = 改用英语旁白
night-try-again = 再试一次声音
night-dawn = 天亮了
night-dawn-note = 看到了什么，自己知道就好。只有睁眼的人数或大拇指的数目不对时才说出来，那样所有人都要重新分配角色。
night-again = 再播一遍
night-done = 开始第一个任务

sentence-more = { $first }{ $next }
whole-words = { "" }
player-count = { $count }人

## Everywhere

app-name = Round Table
home = 首页
close = 关闭
cancel = 取消
continue-on = 继续
done = 完成
undo = 撤销
menu = 菜单
help = 帮助
export = 导出
not-saving = 无法保存：存储空间已满或被禁用。可以继续玩，但别关闭此页面。
invite = 推荐给朋友
invite-code = 本应用网址的二维码
invite-note = { $local ->
    [yes] 这个网址只在本机有效。请用网络地址打开应用再分享。
   *[no] 用手机相机扫码即可。你的对局和名字不会带过去。
}
invite-send = 发送链接
invite-copy = 复制链接
invite-copied = { $copied ->
    [yes] 已复制。
   *[no] 无法复制，请长按链接。
}
crash-title = 出错了
crash-text = 游戏已保存到最后一步。
crash-unsaved = 存储空间已满或被禁用，最后几步没有保存。重新加载后会回到上一次保存的位置。
crash-record = 保存记录以报告问题
crash-secrets = 记录里有玩家的名字和本局的所有秘密。游戏结束前请勿打开。
crash-reload = 重新加载并继续

## Home

tagline = 一部手机，玩转信任与背叛
avalon = 阿瓦隆
avalon-blurb = 5–10人 · 约30分钟
camelot = 卡美洛阴影
camelot-blurb = 3–7人 · 约90分钟
which-game = 游戏
resume = { $finished ->
    [yes] 查看上一局
   *[no] 继续游戏
}
saved-game = 已保存的游戏
narrator-only = 只用旁白
narrator-only-blurb = 配合实体卡牌玩阿瓦隆
how-to-play = 玩法介绍
settings = 设置
about = 关于
offline-preparing = 正在保存离线版本……
offline-ready = 可以离线玩了
offline-failed = 未能保存离线副本。
offline-lacks-voice = 可以离线游玩，但没有旁白语音。
update-waiting = 新版本已就绪。
update-now = 立即更新
unreadable = { $newer ->
    [yes] 有一份存档来自更新的版本，会为你保留，更新后即可打开。
   *[no] 有一份存档无法打开，已原样保留。
}
discard = 删除
discard-title = 删除这份存档？
discard-text = 除非已经导出，否则再也找不回来。

## Players

players = 玩家
players-count = 人数
players-names = 输入名字
regulars = 常客：点一下入座或离座
chairs-label = 座位按顺时针排列。方向键可移动玩家。
chair-label = { $number }号座位：{ $name }
chairs-hint = 拖动座位，或点两个互换
chairs-swap = 再点一个即可互换
chairs-leave = 离座
namesake-choice = 哪一位{ $name }？
namesake-known = 常客{ $name }
namesake-new = 新来的
arms-name = { $colour }，{ $device }
arms-colour = { $colour ->
    [green] 绿色
    [gold] 金色
    [purple] 紫色
    [orange] 橙色
    [teal] 青色
    [pink] 粉色
    [blue] 蓝色
    [silver] 银色
    [red] 红色
   *[black] 黑色
}
arms-device = { $device ->
    [star] 星星
    [tower] 高塔
    [moon] 月亮
    [chevron] 山形
    [tree] 松树
    [diamond] 菱形
    [key] 钥匙
    [heart] 爱心
    [bolt] 闪电
    [ring] 圆环
    [waves] 波浪
   *[bell] 铃铛
}
players-note = 按座位顺时针排列。不填名字就算访客。
default-name = 玩家{ $number }
name-field = 玩家{ $number }的名字
move-up = 上移玩家{ $number }
move-down = 下移玩家{ $number }
remove-player = 移除玩家{ $number }
add-player = 添加玩家
setup-option-for = { $option }：{ $value }
paste-list = 粘贴名单
paste-field = 每行一个名字，或用逗号分隔
paste-use = { $count ->
    [0] 使用这些名字
    [1] 使用这个名字
   *[other] 使用这{ $count }个名字
}
paste-replace = { $count ->
    [0] 只让这些人入座
   *[other] 只让这 { $count } 人入座
}
paste-add = 再加 { $count } 人
paste-hint = 不是玩家的，点一下去掉。
paste-by-word = 每个词都是一个名字
paste-too-many = 有{ $count }个名字，一桌可坐不下这么多人。
name-too-long = { $length }个字符太长了，最多{ $limit }个。
name-taken = 与玩家{ $number }重名了，加个字区分一下。
name-blocks = 请先修改玩家{ $number }的名字。
player-count-wrong = 这个游戏需要{ $fewest }到{ $most }人，现在有{ $count }人。

## Settings

voting = 投票方式
voting-hands = 举手表决
voting-ballot = 秘密投票
voting-note = { $secret ->
    [yes] 每次投票都轮流传递设备，投完后公开所有人的票。比较慢。
   *[no] 倒数后所有人同时表决，再由一人录入结果。
}
timer = 讨论计时
timer-length = { $minutes ->
    [0] 关
   *[other] { $minutes }分钟
}
timer-left = { $minutes }:{ $tens }{ $ones }
timer-over = 时间到

## Passing the device

pass-to = 请交给
tap-done = { $name }，请点“完成”
tap-done-note = 然后把设备传下去。
hold-again = 按住再看一次
hold-to-open = 按住打开
not-me = 不是我
opened-before = { $name }，你的画面之前被打开过。如果不是你，请告诉大家。
hold-longer = 别松手
hold-release = 松手即隐藏
no-hold = 不便按住？
no-hold-title = 你是{ $name }吗？
no-hold-timed = 你的秘密会显示{ $seconds }秒，点一下可以提前隐藏。
no-hold-open = 即将打开你的私密页面，别让其他人看到。
no-hold-show = 给我看
no-hold-earphones = 使用读屏软件时，请先戴上耳机，并选择延长时间。
no-hold-longer = 给我看，延长时间
hold-screen-reader = 使用读屏软件时，请改用下一个按钮。
earphones = 以下内容是秘密。请戴上耳机再继续。
elsewhere-title = 本局已在另一个标签页打开
elsewhere-text = 那边有了新的进度，一切都还在。
elsewhere-continue = 在这里继续
replace-title = 开始新游戏？
replace-text = 你还有一局没玩完。开始新游戏后，那一局就无法恢复了。
replace-yes = 开始新游戏

## About

about-unofficial-title = 非官方作品
about-unofficial =
    Round Table 是爱好者制作的免费非官方项目，与任何设计师或出版商均无关联，也未获其认可。游戏及角色的名称归各自的权利人所有。
    《抵抗组织：阿瓦隆》由 Don Eskridge 设计，Indie Boards & Cards 出版。《卡美洛阴影》由 Bruno Cathala 和 Serge Laget 设计，Days of Wonder 出版。喜欢的话，请购买正版桌游。如与盒内规则书有出入，以规则书为准。
about-data-title = 你的数据
about-data =
    名字和对局都只保存在这台设备上。本应用无需账号，也不会向外发送任何数据。
    存档没有加密：用浏览器的开发者工具可以看到各人的角色。
    想在没信号的地方玩，请把应用添加到主屏幕。在 iPhone 上，点“共享”，再点“添加到主屏幕”，然后联网打开一次。Safari 会清除七天未使用的网站数据，但已添加的应用不受影响。
about-credits-title = 致谢
about-credits =
    图标由 { $authors } 创作，来自 game-icons.net，采用 CC BY 3.0 许可。我们做了简化并重新配色。
    标题字体为 Cinzel，由 Natanael Gama 和 Cinzel Project Authors 设计，采用 SIL Open Font License 许可。
    英语、西班牙语、葡萄牙语和中文旁白为合成语音，由 hexgrad 的 Kokoro-82M 生成，采用 Apache 2.0 许可。泰语旁白使用设备自带的语音。
    各语言译文由语言模型从英语译出，未经母语者校对。
    胜率和用于推测角色的权重来自 avalongame.online 上的对局，数据发布于 WhoaWhoa/avalonlogs。
about-notices = 程序库许可
about-version = 版本 { $version }。以 MIT 或 Apache 2.0 许可开源。

## At the table

skip = 跳过
rematch = 再来一局
rematch-title = 再来一局？
rematch-text = { $kept ->
    [yes] 原班玩家重新发牌，本局会保留在“历史”中。
   *[no] 原班玩家重新发牌。
}
unkept-title = 本局不在“历史”中
unkept = 存储空间已满或被禁用，本局无法存入“历史”。请现在导出，否则开始新游戏后就会丢失。
change-setup = 更改设置
export-game = 导出本局
refusal-other = 现在不能这样做。
countdown = { $left ->
    [0] 投票！
    [4] 准备
   *[other] { $left }
}
side-name = { $side ->
    [good] 好人
   *[evil] 坏人
}
side-wins = { $side ->
    [good] 好人获胜
   *[evil] 坏人获胜
}

## Language and start-up

language-name = 简体中文
language-title = 语言
language-failed = 无法加载该语言。请检查网络后重试。
english-voice = 英语旁白
english-voice-note = 无论屏幕显示哪种语言，旁白都说英语。
start-loading = 正在点亮烛火…
start-failed = 无法加载 Round Table。请检查网络后刷新页面。
start-too-old = 此浏览器版本过旧，无法运行 Round Table。请更新浏览器，或使用 Safari 16.4、Chrome 105、Firefox 121 及以上版本。

## The history's lists

history = 历史
history-story = 本局回顾
history-back = 返回
history-show = 显示
history-earlier = 上一步
history-later = 下一步
history-percent = { $percent }%
history-games = 对局 · { $count }
history-players = 玩家 · { $count }
history-empty-title = 还没有故事
history-empty = 每局结束后都会保存在这里，附有回顾和回放。要转入其他设备上的对局，请先在那台设备上导出，再导入文件。
history-undated = 无日期
history-more = 显示更多（还有{ $count }局）
history-result = { $game ->
    [camelot] { $side ->
        [good] 卡美洛屹立不倒
       *[evil] 卡美洛沦陷
    }
   *[avalon] { side-wins }
}
history-ending = { $ending ->
    [three-quests] 阿瓦隆 · 三次任务成功
    [merlin-survived] 阿瓦隆 · 梅林幸存
    [merlin-assassinated] 阿瓦隆 · 梅林被刺
    [lovers-survived] 阿瓦隆 · 恋人幸存
    [lovers-assassinated] 阿瓦隆 · 恋人被刺
    [three-fails] 阿瓦隆 · 三次任务失败
    [five-rejections] 阿瓦隆 · 五支队伍被否决
    [white-swords] 白剑占多数
    [tied-swords] 黑白剑数持平
    [hidden-traitor] 叛徒始终未暴露
    [black-swords] 黑剑过多
    [twelve-engines] 十二辆投石车
    [messengers-survived] 阿瓦隆 · 信使幸存
    [messengers-assassinated] 阿瓦隆 · 信使被找出
    [guinevere-survived] 阿瓦隆 · 桂妮维亚幸存
    [guinevere-assassinated] 阿瓦隆 · 桂妮维亚被找出
    [good-rogue] 阿瓦隆 · 三个任务成功
    [evil-rogue] 阿瓦隆 · 三个任务失败
   *[knights-dead] 忠诚骑士全部阵亡
}
history-count = { $count }局游戏
history-delete = 删除
history-delete-one = 删除本局
history-delete-all = 删除全部对局
history-delete-title = { $count ->
    [1] 删除本局？
   *[other] 删除全部{ $count }局？
}
history-delete-text = { $count ->
    [1] 本局也会从玩家战绩中移除。若未导出，将无法恢复。
   *[other] 玩家战绩也会一并删除。若未导出，将无法恢复。
}
history-deleted = 已删除{ history-count }。
history-unavailable = 存储空间已满或被禁用，未做任何更改。
history-waiting = 存储空间已满或被禁用，有{ history-count }未能归档。保险起见，请全部导出。
history-lost = 暂时无法读取历史，请重新加载再试。若仍不行，则是存储被禁用，或已被更新的版本改动。
history-reload = 重新加载
history-unreadable-title = 无法读取的对局
history-unreadable-note = 可以导出或删除。
history-gone = 这里已没有这局游戏。
history-unreadable = 当前版本无法打开这局游戏。它会原样保留，导出时也会包含。

## Players' records

history-record = 战绩
history-person = { $computer ->
    [yes] { $name }（电脑）
   *[no] { $name }
}
history-score = { $played }局{ $won }胜
history-form = { $count ->
    [1] 最近一局
   *[other] 最近{ $count }局，从早到晚
}
history-won = { $won ->
    [yes] 胜
   *[no] 负
}
history-side = { $camelot ->
    [yes] { $side ->
        [good] 忠诚
       *[evil] 叛徒
    }
   *[no] { side-name }
}
history-rename = 编辑
history-name-field = 名字
history-name-blank = 请输入名字。
history-name-met = { $name }和这位玩家同局玩过，不是同一个人。请加个字区分。
who-gone = 历史记录已有变动，这次没有改动。
who-seated = { $name }在这一局已有别的座位。
who-rename = { $name }现在叫{ $new }。
who-join = { $same ->
    [yes] 两位{ $name }是同一个人。
   *[no] { $name }和{ $other }是同一个人。
}
who-part = { $name }和{ $other }是两个人。
who-seat = { $seat }就是{ $name }。
who-forget = { $name }不再是常客。
who-join-with = 并入{ $name }
who-joined = 含{ $computer ->
    [yes] 电脑以
   *[no] 以
}{ $name }之名玩的 { $count } 局。
who-part-button = 分开
who-unplayed = 还没有打完过一局。
who-forget-button = 移除这位玩家
who-changed = 已对玩家做了 { $count } 处改动。
who-undone = 玩家已恢复原样。
who-title = 谁是谁？
who-note = 根据文件，你的玩家可能有以下变化。不对的请关掉。
who-sketch = { $name }：{ $count } 局，最近一局在{ $day }。
who-decline = 都不改
who-accept = 确认
arms-title = 纹章
history-sort = 排序
history-order = { $by ->
    [games] 局数最多
    [wins] 战绩最好
   *[name] 按名字
}
record-rival = { $partner ->
    [yes] 最佳搭档：{ $name }
   *[no] 克星：{ $name }
}
record-rival-note = { $partner ->
    [yes] 同一阵营 { $played } 局赢了 { $won } 局
   *[no] 对阵 { $played } 局输了 { $won } 局
}
seats-title = 谁参加了
seats-note = 点座位可给访客起名，或改成别人。
seats-name = { $guest ->
    [yes] { $name }（访客）
   *[no] { $name }
}
seats-ask = { $name }是谁？
seats-field = 名字
evening-title = 这一晚：{ $count } 局
evening-leaders = { $count ->
    [1] { $names }是冠军。
   *[other] { $names }并列冠军。
}
evening-level = { $count ->
    [1] 再来一局，决出冠军。
   *[other] 还没有决出冠军。
}
evening-guests = 有名字的玩家才有排名。可在本局回顾里给座位起名。
award-title = { $kind ->
    [hidden] 最佳伪装
    [votes] 最准投票
    [assassin] 刺客之眼
   *[grail] 圣杯勇士
}
award-note = { $kind ->
    [hidden] 身为坏人，嫌疑却只有约 { $count }%。仅为估算。
    [votes] 有分歧的 { $of } 次投票中投对 { $count } 次。
    [assassin] 最后一猜，{ $of } 次猜中 { $count } 次。
   *[grail] 打出圣杯牌 { $count } 张。
}
share-game = 分享这一局
share-evening = 分享这一晚
share-done = 图片已分享，或已存到“下载”。
history-name-note = { $joins ->
    [yes] 已经有人叫这个名字。是同一个人就合并，不是就直接保存。
   *[no] 要并入别人的战绩，请输入那个人的名字。
}
history-name-save = 保存

## Files

history-import = 导入
history-export-all = 全部导出
export-preparing = 正在准备文件…
export-done = 已导出{ history-count }。
export-partial = 已导出{ history-count }，另有{ $missing }局无法读取。
export-unreadable = 其中{ $count }局当前版本无法读取，已原样写入文件。
export-held-only = 其余历史无法读取，不在文件中。
export-nothing = 没有可导出的对局。
export-saved = 已导出。
export-ready = 文件已备好，点此保存
export-failed = 此浏览器未能保存文件。
import-progress = 正在检查文件：{ $percent }%
import-done = { $added ->
    [0] 没有新的对局。
   *[other] 已添加{ $added }局。
}{ $known ->
    [0] { "" }
   *[other] 有{ $known }局此前已存在。
}
import-refused = { $cause }未导入任何内容。
import-unreadable = 无法打开文件。
import-too-large = 文件大小为{ $size } MB，上限是{ $limit } MB。
import-empty = 文件中没有对局。
import-foreign = 这不是 Round Table 的对局文件。
import-stopped = 存储空间已满或被禁用，导入{ history-count }后已停止。
import-skipped = 文件中有{ $count }处被跳过：
import-unlisted = 另有{ $count }处。
import-line = 第{ $line }行：{ $cause }
import-no-game = 这不是对局。
import-encoding = 文本的编码不是 UTF-8。请将文件另存为 UTF-8。
import-truncated = 这局不完整。请重新复制或导出。
import-broken = 这局在第{ $line }行已损坏。
import-long-game = 这局超过了{ $limit } MB。
import-deep-game = 这局嵌套超过了{ $limit }层。
import-newer = 这局来自更新的版本。请先更新应用。
import-unfinished = 这局尚未结束，而历史只保存已结束的对局。
import-bad-date = “{ $date }”不是 2026-03-06 这样的日期，这一局记为无日期。
import-long-name = 有名字超过 { $limit } 个字符，只显示开头。
import-invalid = 无法读取这局（{ $cause }）。

## The replay

replay-open = 逐步回放
replay-as-seen = 场上视角
replay-revealed = 全部揭晓
replay-slider = 步数
replay-position = { $number } / { $count }
replay-dealt = 角色已分发
replay-first-leader = { $name }是第一位队长。
replay-proposes = { $name }提名队伍
replay-verdict = { $approved ->
    [yes] 通过，{ $tally }
   *[no] 否决，{ $tally }
}
replay-outvoted = { $count ->
    [0] 全员意见一致。
   *[other] { $approved ->
        [yes] { $names }投了反对。
       *[no] { $names }投了赞成。
    }
}
replay-played = { $names }出了{ card-name }。
replay-role = { $name }：{ role-name }，{ side-name }
replay-cards-dealt = 骑士和手牌已分发。
replay-hands = 身份、手牌和暗置的牌
replay-cards = { $deed ->
    [saw] { $name }看了{ $cards }。
    [laid] { $name }暗置了{ $cards }。
    [lost] { $name }交出了{ $cards }。
   *[got] { $name }得到了{ $cards }。
}

## Avalon's story

review-slider = 对局时刻
review-watch = 回看这一刻
review-suspicion = 谁像坏人
review-suspicion-note = 每次投票和任务后，根据全场可见的信息估算。可在图上左右滑动。
review-key-quest = { $succeeded ->
    [yes] 任务成功
   *[no] 任务失败
}
review-start = 还没有人行动。
review-vote = 任务{ $number }，第{ $attempt }支队伍：{ $approved ->
    [yes] 通过
   *[no] 否决
}
review-team = { $name }提名了{ $names }。
review-went = { $names }出任务。
review-touched = { $flipped ->
    [yes] 王者之剑反转了{ $name }的牌。
   *[no] { $name }的牌被弃掉了。
}
review-counted = { $fails ->
    [0] 最后没有失败牌。
   *[other] 最后有 { $fails } 张失败牌。
}
review-turning-vote = { $name }{ $member ->
    [yes] 在队里
   *[no] 不在队里
}，投了{ $approved ->
    [yes] 赞成
   *[no] 反对
}票。
review-quest = 任务{ $number }{ $succeeded ->
    [yes] 成功
   *[no] 失败
}
review-findings = 复盘话题
review-estimates = 这些只是根据队伍、投票和出牌做的估算，不考虑大家的发言。
review-turning = 转折点
review-turning-text = { $truth ->
    [yes] 下面这一刻，大概给场上的线索最多。
   *[no] 下面这一刻，大概对场上的误导最大。
}{ $name }的嫌疑从约{ $before }%{ $rose ->
    [yes] 升
   *[no] 降
}到了{ $after }%。
review-merlin = 谁暴露了梅林
review-merlin-nearly = 谁差点暴露了梅林
review-merlin-own = 大概是梅林自己的投票。在坏人眼中，{ $merlin }最像梅林，可能性约{ $percent }%。
review-merlin-other = 大概是{ $name }的投票指了路。在坏人眼中，{ $merlin }最像梅林，可能性约{ $percent }%。
review-merlin-plain = 没有哪一票特别显眼。即便如此，在坏人眼中还是{ $merlin }最像梅林，可能性约{ $percent }%。
review-merlin-hidden = 大概没有人。在坏人眼中，{ $name }最像梅林，可能性约{ $decoy }%。真正的梅林{ $merlin }约为{ $percent }%。
review-tell = { $name }{ $approved ->
    [yes] 赞成
   *[no] 反对
}了{ $leader }的队伍，{ $count ->
    [0] 队里全是好人。
   *[other] 队里的{ $evil }是坏人。
}
review-hid = 谁藏得最深
review-hid-text = { $fooled ->
    [yes] { $name }是坏人，但到最后嫌疑也只有约{ $percent }%。
   *[no] 没有人藏得久。就连坏人中最不受怀疑的{ $name }，最后的嫌疑也有约{ $percent }%。
}
review-wronged = 谁被冤枉了
review-wronged-text = { $name }是好人，但到最后嫌疑却有约{ $percent }%。
review-cards = 谁出了什么牌
review-votes = 全部投票

## Camelot's story

review-fortunes = 卡美洛的兴衰
argument-turning = { $won ->
    [yes] 最后一回合之前，这一回合对卡美洛帮助最大。
   *[no] 最后一回合之前，这一回合对卡美洛伤害最大。
}
argument-standing = 此后：白剑 { $white }，黑剑 { $black }，投石车 { $engines }。
argument-traitor-title = 叛徒
argument-no-traitor = 没有叛徒。你们怀疑的人都是忠诚的。
argument-traitor = { $turn ->
    [0] 是{ $name }，始终没被揭穿。
   *[other] 是{ $name }，在第 { $turn } 回合被揭穿。
}
argument-deeds = { $count ->
    [0] 暗中做的事，忠诚的骑士也可能会做。
   *[other] 暗中做了 { $count } 件忠诚骑士不大会做的事。
}
review-fortunes-note = 每回合结束时的局势。可在图上左右滑动。
review-white = 白剑
review-black = 黑剑
review-engines = 投石车
review-limit = 达到{ $limit }即落败
review-key-traitor = { $kind ->
    [telling] 疑似破坏
    [unmasking] 暴露
   *[deed] 叛徒的暗中行动
}
review-deed = { $name }的暗中行动：{ $deed }
review-unmasked = { $name }暴露了。

## Installing on an iPhone or iPad

install-hint = { $played ->
    [yes] 安装应用，保住对局
   *[no] 先安装，再开玩
}
install-hint-note = 七天不访问，Safari 就会清除网站和游戏。
install-dismiss = 以后再说
install-title = 安装应用
install-why = 在 iPhone 或 iPad 上，网站七天未使用就会被浏览器清除，包括游戏、历史和离线副本。添加到主屏幕的应用不受影响。
install-steps =
    点“共享”，即带箭头的方框。它可能在 ••• 按钮里。
    向下滑动，点“添加到主屏幕”，再点“添加”。如果找不到，请用 Safari 打开本页。
    联网时从主屏幕打开 Round Table，等到出现“可以离线玩了”。
install-moving = 安装后的应用没有任何数据。要带上已结束的对局，请在这里的“历史”中导出，再到那边导入。
install-later = 这些步骤也可以在“设置”里找到。
start-no-wasm = Round Table 需要 WebAssembly，但此浏览器已将其关闭。如果 iPhone 开启了锁定模式，请在“网站设置”中排除本站。

## Avalon by day: teams

say-quest-1 = 第一个任务。
say-quest-2 = 第二个任务。
say-quest-3 = 第三个任务。
say-quest-4 = 第四个任务。
say-quest-5 = 第五个任务。
say-team-2 = 请队长选两个人。
say-team-3 = 请队长选三个人。
say-team-4 = 请队长选四个人。
say-team-5 = 请队长选五个人。
say-team-6 = 请队长选六个人。
say-two-fails = 第四个任务，要两张失败牌才算失败。
say-next-leader-1 = 轮到下一位队长。
say-next-leader-2 = 请新的队长再试一次。
say-fifth-team = 注意！这是第五支队伍。
say-five-lose-game = 如果连续五支队伍被否决，坏人就获胜。
say-five-lose-quest = 如果连续五支队伍被否决，任务就失败。
say-fifth-goes = 第五支队伍不用投票，直接出发。

## Avalon by day: votes

say-talk = 队伍选好了，请大家讨论。
say-ballot = 现在开始秘密投票。
say-count-ready = 准备投票。
say-count-3 = 三秒。
say-count-2 = 两秒。
say-count-1 = 一秒。
say-count-0 = 投票！
say-approved-1 = 投票通过。
say-approved-2 = 通过了！队伍出发。
say-approved-3 = 大家同意了这支队伍。
say-rejected-1 = 队伍被否决了。
say-rejected-2 = 没有通过！这支队伍不能出发。
say-rejected-3 = 大家不同意这支队伍。
say-tied = 票数相同，队伍被否决了。
say-time-up = 时间到了。

## Avalon by day: quests

say-cards-in-1 = 任务牌已经出完了，请大家一起看。
say-cards-in-2 = 队伍回来了，请大家看结果。
say-succeeded-1 = 任务成功！
say-succeeded-2 = 成功了！整座城堡都在欢呼。
say-succeeded-3 = 好消息！任务成功了。
say-failed-1 = 任务失败。
say-failed-2 = 不好了！任务失败了。
say-failed-3 = 坏消息，任务失败了。

## Avalon by day: modules. A line that ends in -rule is said when the module is first used

say-lady = 湖中仙女出现了。
say-lady-rule = 得到她的人，可以秘密查看一个人的阵营，也可以说谎。
say-arm = 请队长把王者之剑交给一名队员。
say-arm-rule = 它可以反转一张任务牌。
say-wield = 要使用王者之剑吗？
say-wielded = 王者之剑出手，一张牌被反转了。
say-sheathed = 这次没有使用王者之剑。
say-target = 请队长选择一个任务。
say-target-rule = 顺序不限，但第五个任务要先成功两次。
say-trap = 请队长丢掉一张牌。
say-trap-rule = 只有你能看到它，而且它不算数。
say-watch = 请队长把监视标记交给一名队员。
say-watch-rule = 这名队员不能出游侠牌。
say-good-backup = 好人的援军到了，抵消一张失败。
say-evil-backup = 坏人的援军到了，增加一张失败。
say-plots = 请队长分发计谋牌。
say-plots-rule = 每张牌都有一种能力，请看屏幕上的说明。
say-plot-offer = 现在可以使用计谋牌。
say-plot-played = 有人使用了计谋牌。
say-king-returns = 国王回来了！这支队伍被解散。
say-face-up = 有一张牌要给大家看。
say-switch = 两位兰斯洛特交换阵营！
say-no-switch = 两位兰斯洛特的阵营不变。
say-revealer = 一个坏人暴露了身份！

## Avalon by day: the end

say-last-chance = 好人完成了三个任务，但坏人还有最后的机会。
say-name-servant = 谁是不可信的仆人？
say-recruited = 仆人加入了坏人，拿起了匕首。
say-not-recruited = 猜错了。
say-assassin = 刺客，请拿起你的匕首。
say-name-merlin = 请说出梅林是谁。
say-name-lovers = 谁是那对恋人？
say-name-messengers = 请找出资深信使和新手信使。
say-name-guinevere = 谁是桂妮维亚？
say-strike = 刺杀开始了。
say-hit = 正是梅林！
say-miss = 这个人不是梅林。
say-real-merlin = 真正的梅林在这里。
say-masks-off = 现在，公开所有人的身份。
say-good-wins = 好人获胜！王国安全了。
say-evil-wins = 坏人获胜。黑暗笼罩了王国。
say-rogue-wins = 游侠独自获胜！

## Avalon's lesson

say-teach-sides = 每个人都会得到一个秘密身份，好人或者坏人。
say-teach-evil-2 = 你们当中有两个坏人。
say-teach-evil-3 = 你们当中有三个坏人。
say-teach-evil-4 = 你们当中有四个坏人。
say-teach-knowing = 坏人互相认识，好人只能靠猜。
say-teach-good-goal = 一共有五个任务。三个成功，好人获胜。
say-teach-evil-goal = 三个失败，坏人获胜。
say-teach-leader = 戴着王冠的是队长，由队长选人去做任务。
say-teach-sizes = 上面的数字，是每个任务需要的人数。
say-teach-vote = 所有人投票。超过一半的人赞成，队伍才能出发。
say-teach-doubt = 如果你觉得队伍里有坏人，就投反对。
say-teach-crown = 否则，由下一个人当队长，重新选人。
say-teach-cards = 做任务时，每名队员秘密出一张牌。
say-teach-choice = 好人只能出成功。坏人可以出成功，也可以出失败。
say-teach-one-fail = 牌会被打乱。只要有一张失败牌，任务就失败。
say-teach-merlin = 梅林是好人，知道谁是坏人，但他必须隐藏自己。
say-teach-shot = 三个任务成功以后，坏人如果猜中梅林，就能反败为胜。
say-teach-lovers = 有两个好人是恋人。坏人最后猜中他们，就能获胜。
say-teach-percival = 派西维尔是好人，能看到梅林是谁。
say-teach-morgana = 莫甘娜是坏人，会冒充梅林来骗他。
say-teach-mordred = 莫德雷德是坏人，但梅林看不见他。
say-teach-oberon = 奥伯伦是坏人，但和其他坏人互不认识。
say-teach-guinevere = 坏人猜中桂妮维亚，也能获胜。
say-teach-messengers = 信件可以改变第五个任务。坏人猜中两位好人信使，也能获胜。
say-teach-rogue = 游侠的牌如果决定胜负，而且之前帮过一次，他就独自获胜。
say-teach-anonymous = 这一局是秘密投票，大家只看得到票数。
say-teach-hidden = 这一局不留记录，请记住谁出过任务。
say-teach-others = 这些角色有特殊规则，点一下就能看到说明。
say-teach-talk = 真话假话都可以说，但不能给别人看你的身份。
say-teach-try-vote = 我们来练习投票。大拇指向上是赞成，向下是反对。
say-teach-thumbs = 请点一下反对的人，然后点结果。
say-teach-try-card = 再来练习出牌。假装你是坏人，选一张牌。

## Check this device

check-title = 检查这台设备
check-name = { $trial ->
    [sound] 声音
    [screen] 屏幕
    [storage] 存储
    [offline] 离线副本
   *[sharing] 分享
}
check-sound = { $found ->
    [untried] 调高音量，再点按钮。
    [asking] 听到旁白了吗？
    [unheard] 请调高媒体音量，关闭静音模式，断开耳机或蓝牙音箱，然后再试。
    [mute] 旁白在这里无法发声。请联网一次，或在设置中选择英语旁白。
   *[good] 能听到旁白。
}
check-heard = { $heard ->
    [yes] 听到了
   *[no] 没听到
}
check-screen = { $found ->
    [untried] 正在测试……
    [refused] 游戏中屏幕可能会锁定。请关闭省电模式，或把自动锁定设为五分钟以上。
   *[good] 游戏中屏幕会保持常亮。
}
check-storage = { $found ->
    [untried] 正在测试……
    [blocked] 对局可能丢失。请退出无痕浏览，允许本站保存数据，或腾出一些空间。
    [no-history] 对局可以保存，但无法保留历史记录。请退出无痕浏览，或腾出一些空间。
    [expires] 对局可以保存，但七天不访问就会被浏览器清除。请把应用添加到主屏幕。
    [evictable] 对局可以保存。空间不足时浏览器可能清除它们，请不时导出历史记录。
   *[good] 对局可以保存，浏览器已承诺保留它们。
}
check-offline = { $found ->
    [untried] 正在保存副本，请不要关闭本页。
    [unavailable] 在这里使用需要联网。请用 https 地址打开，并退出无痕浏览。
    [failed] 未能保存副本。请检查网络和剩余空间，再到首页重试。
    [voiceless] 可以离线游玩，但缺少旁白语音。请联网后到首页重试。
   *[good] 没有信号也能玩。
}
check-sharing = { $found ->
    [untried] 点一下按钮，不必真的发送。
    [absent] 这个浏览器没有分享面板，图片和导出的文件会改为下载。
    [refused] 分享面板没有打开。请在单独的标签页里打开，不要嵌在别的网页或应用中。
   *[good] 可以分享图片和链接。
}
check-share = 试着分享
check-report = 报告
check-report-note = 如果有问题，请把它附在反馈里。其中不含名字和对局。
check-copy = 复制报告
check-copied = { $copied ->
    [yes] 已复制。
   *[no] 无法复制，请长按报告。
}

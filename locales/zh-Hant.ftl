# Model-translated from locales/en, by way of zh.ftl.

## Roles

role-name = { $role ->
    [merlin] 梅林
    [percival] 派西維爾
    [assassin] 刺客
    [morgana] 莫甘娜
    [mordred] 莫德雷德
    [oberon] 奧伯倫
    [minion] 爪牙
    [good-lancelot] 正義蘭斯洛特
    [evil-lancelot] 邪惡蘭斯洛特
    [cleric] 牧師
    [troublemaker] 搗亂者
    [trickster] 騙徒
    [lunatic] 瘋子
    [brute] 野蠻人
    [revealer] 揭露者
    [untrustworthy-servant] 不可信的僕人
    [good-sorcerer] 正義法師
    [evil-sorcerer] 邪惡法師
    [tristan] 崔斯坦
    [isolde] 伊索德
    [merlin-pure] 全知梅林
    [good-rogue] 正義遊俠
    [evil-rogue] 邪惡遊俠
    [senior-messenger] 資深信使
    [junior-messenger] 新手信使
    [evil-messenger] 邪惡信使
    [guinevere] 關妮薇
    [wraith] 幽靈
    [hitberon] 希特伯倫
   *[servant] 忠臣
}
role-times = { role-name }×{ $count }
role-counted = { $count ->
    [1] { role-name }
   *[other] { role-times }
}
role-advice = { $role ->
    [merlin] 悄悄引導好人組出可靠的隊伍。最後若被壞人認出，壞人獲勝。
    [percival] { $merlin ->
        [yes] 看清該跟著誰走，再裝得胸有成竹，讓壞人把你錯當成梅林。
       *[no] 讓三個任務成功。沒有梅林指路，每一次投票都要自己斟酌。
    }
    [assassin] { $merlin ->
        [yes] { $lovers ->
            [yes] 讓三個任務失敗。若被好人搶先，就指認梅林或兩位戀人翻盤。
           *[no] 讓三個任務失敗。若被好人搶先，指認出梅林就能反敗為勝。
        }
       *[no] { $lovers ->
            [yes] 讓三個任務失敗。若被好人搶先，指認出兩位戀人就能翻盤。
           *[no] 讓三個任務失敗。你沒有最後的刺殺機會，只能靠任務取勝。
        }
    }
    [morgana] { $percival ->
        [yes] { $merlin ->
            [yes] 讓三個任務失敗。把自己演成梅林，讓好人信錯人、跟錯隊。
           *[no] 讓三個任務失敗。派西維爾知道你是誰，要設法讓大家懷疑他。
        }
       *[no] 讓三個任務失敗。本局沒人會把你當成梅林，裝成好人就行。
    }
    [mordred] { $untrustworthy ->
        [yes] 讓三個任務失敗。連梅林也看不到你，爭取信任，混進隊伍。
       *[no] 讓三個任務失敗。沒有好人知道你是誰，爭取信任，混進隊伍。
    }
    [oberon] 讓三個任務失敗。你只能單獨行動，連同伴也不知道你是誰。
    [minion] 讓三個任務失敗。裝成好人，掩護同伴，讓大家互相猜疑。
    [good-lancelot] 你開局時是好人。結束時你在哪個陣營，就和哪個陣營共勝負。
    [evil-lancelot] 你開局時是壞人。結束時你在哪個陣營，就和哪個陣營共勝負。
    [cleric] 讓三個任務成功。你會得知第一位隊長的陣營，善用這條線索。
    [troublemaker] 讓三個任務成功。你被查驗時總顯示為壞人，要盡早贏得信任。
    [trickster] 讓三個任務失敗。每次被查驗，出示好人還是壞人都隨你選。
    [lunatic] 讓三個任務失敗。你每次任務都必須出失敗牌，進隊要謹慎。
    [brute] 讓三個任務失敗。你只能在前三個任務出失敗牌，要趁早下手。
    [revealer] 讓三個任務失敗。第二次任務失敗後你就會暴露，要早做打算。
    [untrustworthy-servant] 讓三個任務成功。之後若被壞人認出，你就倒戈去刺殺梅林。
    [good-sorcerer] 讓三個任務成功。你的魔法牌能逆轉結果，救回必敗的任務。
    [evil-sorcerer] 讓三個任務失敗。你不能出失敗牌，但魔法牌可以逆轉結果。
    [tristan] 讓三個任務成功。暗中信任伊索德：你倆都被認出，壞人就贏。
    [isolde] 讓三個任務成功。暗中信任崔斯坦：你倆都被認出，壞人就贏。
    [merlin-pure] 你知道所見壞人的角色。暗中引導好人：被認出，壞人就贏。
    [good-rogue] 讓三個任務成功。第三次和之前一次都出遊俠牌，就獨自獲勝。
    [evil-rogue] 讓三個任務失敗。第三次和之前一次都出遊俠牌，就獨自獲勝。
    [senior-messenger] 讓三個任務成功。送出信件，但你倆都被認出，壞人就贏。
    [junior-messenger] 讓三個任務成功。信件能帶來援軍，卻也會暴露你的行蹤。
    [evil-messenger] 讓三個任務失敗。兩封邪惡信件能給第五個任務加一張失敗。
    [guinevere] 讓三個任務成功。留意兩位蘭斯洛特，但你被認出，壞人就贏。
    [wraith] 讓三個任務失敗。雙方都沒有人認識你，你也不認識任何人。
    [hitberon] 讓三個任務失敗。同伴都認識你，但你得自己猜出他們是誰。
   *[servant] 讓三個任務成功。留意每次投票，別讓壞人混進任何一支隊伍。
}
advice-any-shot = 讓三個任務失敗。若好人先贏，最後指認正確就能反敗為勝。
role-at-night = 夜裡，{ $part ->
    [merlin] 請一直閉著眼，直到聽見「梅林」，再照旁白說的做。
    [percival] 請一直閉著眼，若聽見「派西維爾」，就照旁白說的做。
    [morgana] 你是「壞人」之一。叫到「壞人」或「莫甘娜」都要照做。
    [assassin] 你是「壞人」之一。叫到「壞人」或「刺客」時都要照做。
    [mordred] 你是「壞人」之一，但叫到「莫德雷德」的指令優先。
    [oberon] 你是從不睜眼的「壞人」。聽見「奧伯倫」時請照做。
    [untrustworthy-servant] 請閉著眼，旁白會兩次叫到「不可信的僕人」，請照做。
    [called] 請閉著眼，聽見「{ role-name }」時，再照旁白說的做。
    [excepted] 你是「壞人」之一，但叫到「{ role-name }」的指令優先。
    [asleep] 旁白不會叫你做任何事。請一直閉著眼，收起大拇指。
   *[agent] 你是「壞人」之一。旁白叫到「壞人」時，照著做就好。
}
role-power = { $role ->
    [merlin] 看得到壞人
    [percival] 看得到梅林
    [assassin] 指認梅林
    [morgana] 冒充梅林
    [mordred] 躲過梅林
    [oberon] 單獨行動
    [good-lancelot] 開局是好人
    [evil-lancelot] 開局是壞人
    [cleric] 查驗隊長
    [troublemaker] 顯示為壞人
    [trickster] 可出示好人
    [lunatic] 必出失敗
    [brute] 限前期破壞
    [revealer] 會暴露身分
    [untrustworthy-servant] 可能被策反
    [good-sorcerer] 可出魔法
    [evil-sorcerer] 可出魔法
    [tristan] 認識伊索德
    [isolde] 認識崔斯坦
    [merlin-pure] 看清壞人角色
    [good-rogue] 可獨自獲勝
    [evil-rogue] 可獨自獲勝
    [senior-messenger] 送出信件
    [junior-messenger] 送出信件
    [evil-messenger] 送出信件
    [guinevere] 看到蘭斯洛特
    [wraith] 無人看得到
    [hitberon] 看不到別人
   *[other] 補足空位
}
role-gist = { $role ->
    [good-lancelot] 與邪惡蘭斯洛特一同登場。轉換牌會互換兩人的陣營。
    [evil-lancelot] 與正義蘭斯洛特一同登場。壞人和梅林都看得到他。
    [cleric] 得知第一位隊長出示的陣營。
    [troublemaker] 每次被查驗都必須出示壞人。
    [trickster] 每次被查驗都可以出示好人。
    [lunatic] 每次任務都必須出失敗牌。
    [brute] 只能在前三個任務出失敗牌。
    [revealer] 第二次任務失敗後暴露身分。
    [untrustworthy-servant] 在梅林眼中是壞人，知道誰持有匕首。刺殺前若被指認，就變成壞人。
    [good-sorcerer] 可以出魔法牌，逆轉任務結果。
    [evil-sorcerer] 可以出魔法牌逆轉結果，但不能出失敗牌。
    [tristan] 與伊索德一同登場，且認識她。壞人指認出兩人即可獲勝。
    [isolde] 與崔斯坦一同登場，且認識他。
    [merlin-pure] 取代梅林，並知道所見每個人的角色。
    [good-rogue] 他的牌出現在第三次成功和之前某次成功中，就獨自獲勝。
    [evil-rogue] 無人認識。他的牌出現在第三次失敗和之前某次失敗中，就獨自獲勝。
    [senior-messenger] 與另兩位信使一同登場。三封正義信件可抵消任務 5 的一張失敗。
    [junior-messenger] 和資深信使一樣有兩封正義信件。壞人指認出兩人即可獲勝。
    [evil-messenger] 兩封邪惡信件會給任務 5 加一張失敗。
    [guinevere] 需要蘭斯洛特在場，並看得到兩人。壞人指認出她即可獲勝。
    [wraith] 看不到任何人，壞人和梅林也看不到他。
    [hitberon] 看不到任何人，但壞人和梅林看得到他。
   *[other] { role-power }。
}
role-unofficial = 非官方角色。
card-side = { side-name }{ $dagger ->
    [yes] { " " }· 指認梅林
    [held] { " " }· 持有匕首
   *[no] { "" }
}
card-side-now = { $side ->
    [good] 現在是好人
   *[evil] 現在是壞人
}
card-messages = { side-name } · 剩餘信件 { $count }
sees-nobody = 你不知道任何人的身分
sees-at-start = 開局時：{ $seen }
sees-allies = { $hidden ->
    [0] 這些玩家和你一樣是壞人
    [1] 你的同伴（看不到{ $roles }）
   *[other] 你的同伴（另有{ $hidden }人看不到）
}
sees-evil = { $hidden ->
    [0] 這些玩家就是全部的壞人
    [1] 這些是壞人（看不到{ $roles }）
   *[other] 這些是壞人（另有{ $hidden }人看不到）
}
sees-evil-but-one = { $hidden ->
    [0] 這些玩家除一人外都是壞人
    [1] 除一人外都是壞人（看不到{ $roles }）
   *[other] 除一人外都是壞人（另有{ $hidden }人看不到）
}
sees-for-certain = 這位玩家一定就是{ role-name }
sees-either = { $roles }，不知誰是誰
sees-merlin-or-morgana = 一個是梅林，另一個是壞人莫甘娜
sees-dagger = 這位玩家是持有匕首的壞人
sees-allies-and-rival = 壞人，以及另一位蘭斯洛特
sees-own-side = 你是第一位隊長，所以得不到資訊
sees-first-leader = 第一位隊長出示的陣營是{ $side ->
    [good] 好人
   *[evil] 壞人
}
own-finding-side = { $name }向你出示了{ $side ->
    [good] 好人
   *[evil] 壞人
}
own-finding-card = 任務{ $quest }：{ $name }{ $flipped ->
    [yes] 原本出的是
   *[no] 的牌是
}{ $card }

## Modules, and the options of some roles

module-name = { $rule ->
    [lady] 湖中女神
    [excalibur] 王者之劍
    [targeting] 自選任務
    [plot] 計謀牌
    [trapper] 陷阱師
    [lancelot-late-switch] 後期轉換
    [lancelot-early-switch] 早期轉換
    [lancelot-foretold] 預告轉換
    [lancelot-no-switch] 不轉換
    [senior-sees-junior] 資深認得新手
    [anonymous-votes] 匿名投票
    [hidden-history] 隱藏紀錄
   *[hidden-sorcerer] 隱身法師
}
module-gist = { $rule ->
    [lady] 第2、3、4個任務後，持有者查驗一人的陣營，並把女神交給對方。
    [excalibur] 每支隊伍中有一人可以反轉另一名隊員的任務牌。
    [targeting] 由隊長決定隊伍執行哪個任務。
    [plot] 每個任務前，隊長分發可以刺探、揭底或推翻決定的牌。
    [trapper] 每支隊伍多一人。隊長查看並棄掉其中一張牌。
    [lancelot-late-switch] 第3、4、5個任務前各抽一張牌。五張中有兩張是轉換牌。
    [lancelot-early-switch] 每個任務前都抽一張牌。六張中有兩張是轉換牌。
    [lancelot-foretold] 何時轉換，開局就公開。目前是壞人的蘭斯洛特必須出失敗牌。
    [lancelot-no-switch] 兩位蘭斯洛特陣營不變，且互相認識。
    [senior-sees-junior] 資深信使知道誰是新手信使。
    [anonymous-votes] 每次都秘密投票，結束前只顯示票數。
    [hidden-history] 結束前不列出之前的隊伍、投票和發言。
   *[hidden-sorcerer] 壞人和梅林都看不到邪惡法師，他也看不到任何人。
}
lancelots-switching = 陣營轉換
lancelots-switching-gist = 邪惡蘭斯洛特向壞人豎起大拇指，自己看不到任何人。

## Setup

setup-title = 阿瓦隆開局設定
lineup-title = 角色
options-title = 選項
presets = 配置
preset-name = { $preset ->
    [first-game] 新手局
    [classic] 經典
    [mordred] 加莫德雷德
    [oberon] 加奧伯倫
    [both] 莫德雷德和奧伯倫
    [lake] 湖畔
    [sword] 寶劍與地圖
    [intrigue] 宮廷權謀
    [lovers] 戀人
    [sorcery] 鬥法
    [lancelots] 雙蘭斯洛特
    [deceit] 真假難辨
   *[ruffians] 亡命之徒
}
more-title = { $dealt ->
    [yes] 更多角色與擴充
   *[no] 更多角色
}
more-presets = 或從{ player-count }局現成配置開始
more-modules = 擴充
more-settings = 大家看得到什麼
more-in-play = 本局還有
side-count = { side-name }：{ $chosen }/{ $seats }
lineup-crowded = { $players }人局只有{ $seats }個{ $side ->
    [good] 好人
   *[evil] 壞人
}角色，請拿掉{ $extra }個。
lineup-no-dagger = 必須有人能指認{ $merlin ->
    [yes] 梅林
   *[no] 戀人
}{ $lancelot ->
    [yes] ，而蘭斯洛特不行
   *[no] { "" }
}。請加入刺客或其他特殊壞人角色。
lineup-missing = { $role }必須和{ $needs }一起使用。
lineup-no-holder = 必須有人執行最後的刺殺，而遊俠和蘭斯洛特不行。請加入刺客或其他壞人角色。
lineup-rivals = { $role }不能與{ $other }同時登場。
lineup-unplayable = 這套配置無法開局，請選一套現成配置。
dagger-choice = { $merlin ->
    [yes] 由誰指認梅林？
   *[no] 由誰執行刺殺？
}
dagger-note = 沒有刺客時，匕首由另一個壞人角色持有。
win-rate = 在角色和人數相同的真實對局中，好人勝率為{ $percent }%。
hint-no-merlin = { $lovers ->
    [yes] 沒有梅林時，壞人最後的機會是指認出兩位戀人。
   *[no] { $informed ->
        [yes] 沒有梅林時，三個任務成功，好人就直接獲勝。
       *[no] 沒有梅林時，好人毫無線索，但三個任務成功就直接獲勝。
    }
}
hint-morgana-alone = 莫甘娜的偽裝是給派西維爾看的。沒有他，她的能力就用不上。
hint-percival-alone = 沒有梅林，派西維爾就無人可找。
hint-mordred-alone = 莫德雷德躲的是梅林。沒有梅林，他的能力就用不上。
hint-percival-certain = 沒有莫甘娜，派西維爾就能確定誰是梅林，對好人有利。
hint-no-check = 沒有陣營查驗，{ role-name }的能力就用不上。請加入牧師或湖中女神。
hint-lone-sorcerer = 只有一位法師時，魔法牌一出，大家就知道來自哪個陣營。
hint-guinevere-no-switch = 蘭斯洛特不轉換時，關妮薇幾乎只是壞人的另一個目標。
hint-small-table = { module-name }較適合{ $count }人以上。
hint-roles-small-table = 蘭斯洛特、牧師、瘋子、野蠻人和揭露者較適合7人以上。
night-choice = 如何認人
night-narrated = 聽旁白
night-by-cards = 看角色牌
night-choice-note = { $narrated ->
    [yes] 所有人閉眼，由旁白告知誰可以睜眼。
   *[no] 角色牌上直接顯示該角色知道的資訊，不需要聲音。
}
house-rules = 村規
rejection-rule-choice = 第五支隊伍
rejection-rule-name = { $rule ->
    [fifth-team-goes] 不投票，直接出發
    [five-rejections-fail-quest] 被否決則任務失敗
    [no-rejection-limit] 不限次數
   *[usual] 被否決則壞人獲勝
}
rejection-rule = { $rule ->
    [fifth-team-goes] 四次否決後，第五支隊伍不經投票直接出發。
    [five-rejections-fail-quest] 連續五次否決，該任務失敗。
    [no-rejection-limit] 否決隊伍的次數不限。
   *[usual] 連續五次否決，壞人獲勝。
}
unmask-evil = 壞人亮身分
unmask-evil-note = 指認梅林前，先公開誰是壞人。
deal-roles = 給{ player-count }發牌
change-lineup = 變更配置
narrator-cast = { player-count }：{ $roles }。
narrator-dagger = 匕首由{ role-name }持有。

## The ending

ending-three-quests = 三個任務成功。
ending-three-fails = 三個任務失敗。
ending-five-rejections = 連續五支隊伍被否決。
ending-king-returns = { $name }用「王者歸來」解散了第五支隊伍，算作第五次否決。
ending-hit = 三個任務成功，但{ $assassin }指認的{ $named }正是{ $guess ->
    [lovers] 崔斯坦和伊索德
    [messengers] 兩位好人信使
    [guinevere] 關妮薇
   *[merlin] 梅林
}。
ending-missed = 三個任務成功。{ $assassin }指認了{ $named }，但{ $guess ->
    [lovers] 戀人
    [messengers] 好人信使
    [guinevere] 關妮薇
   *[merlin] 梅林
}其實是{ $sought }。
rogue-wins = { role-name }獨自獲勝
ending-rogue = { $name }在決勝任務和之前一個任務中都出了遊俠牌。其他人全部落敗。
ending-lesser-win = { $name }與陣營一同獲勝，但沒能獨自獲勝。
ending-turned = { $name }{ $recruited ->
    [yes] 被策反
   *[no] 轉換了陣營
}，隨{ $side ->
    [good] 好人
   *[evil] 壞人
}一同{ $wins ->
    [yes] 獲勝
   *[no] 落敗
}。
ending-card = { card-name }{ $fate ->
    [excalibur] ，被王者之劍反轉
    [trapper] ，被棄掉
    [both] ，被王者之劍反轉後棄掉
   *[none] { "" }
}
ending-part = { role-name }{ $target ->
    [yes] { " " }· 刺殺目標
   *[no] { "" }
}
story-title = 真相復盤
story-quest = 任務{ $number }{ $result ->
    [fail] 失敗
   *[success] 成功
}：{ $fails ->
    [0] 沒有失敗牌
   *[other] { $fails }張失敗牌
}{ $magic ->
    [0] { "" }
   *[other] ，{ $magic }張魔法牌
}
story-side = { source-name }：{ $subject }向{ $viewer }出示了{ $side ->
    [good] 好人
   *[evil] 壞人
}。{ $lie ->
    [yes] 這是假的。
   *[no] { "" }
}
story-card = { $source ->
    [excalibur] { $viewer }對{ $subject }使用了王者之劍：{ $before }牌變成了{ $after }牌。
    [trapper] { $viewer }棄掉了{ $subject }的{ $before }牌。
   *[ambush] { $viewer }伏擊了{ $subject }，看到的是{ $before }牌。
}

## The grid

grid-title = 投票紀錄
grid-empty = 每次組隊和投票都會列在這裡。
grid-hidden = 遊戲結束前不顯示紀錄。
grid-votes = 贊成–反對
grid-total = { $ayes }–{ $noes }
grid-look = { $count ->
    [1] { $name }查看了自己的角色。
   *[other] { $name }查看了{ $count }次自己的角色。
}
grid-cell = { $vote ->
    [aye] 贊成
    [no] 反對
    [hidden] 匿名投票
   *[none] 未投票
}{ $goes ->
    [yes] ，隊員
   *[no] { "" }
}{ $leads ->
    [yes] ，隊長
   *[no] { "" }
}{ $armed ->
    [yes] ，持王者之劍
   *[no] { "" }
}{ $open ->
    [yes] ，先行投票
   *[no] { "" }
}
grid-round = 第{ $number }輪
grid-armed = 持王者之劍
grid-open = 先行投票
source-name = { $source ->
    [cleric] 牧師
    [lady] 湖中女神
    [are-you-the-one] 是你嗎？
    [show-your-true-nature] 顯露本色
   *[show-your-strength] 展示實力
}
note-target = { $name }選擇了任務{ $number }。
note-allegiance = { $switch ->
    [yes] 兩位蘭斯洛特轉換了陣營。
   *[no] 兩位蘭斯洛特沒有轉換陣營。
}
note-foretold = { $count ->
    [0] 預告：蘭斯洛特不會轉換陣營。
   *[other] 預告：蘭斯洛特將在第{ $rounds }輪轉換陣營。
}
note-given = { $name }把「{ plot-name }」交給了{ $target }。
note-nothing-to-take = { $name }把「{ plot-name }」給了{ $target }，但沒有牌可拿。
note-taken = { $name }拿走了{ $target }的「{ plot-name }」。
note-used = { $card ->
    [lead-to-victory] { $name }用「{ plot-name }」奪得了王冠。
    [king-returns] { $name }用「{ plot-name }」解散了這支隊伍。
   *[other] { $name }對{ $target }使用了「{ plot-name }」。
}
note-face-up = { $name }明牌打出了{ card-name }牌。
note-learned = { $source ->
    [cleric] 牧師查驗了{ $subject }。
    [lady] { $viewer }查驗了{ $subject }，並把湖中女神交給了對方。
    [excalibur] { $viewer }對{ $subject }使用了王者之劍。
    [trapper] { $viewer }查看並棄掉了{ $subject }的牌。
    [are-you-the-one] { $viewer }用「是你嗎？」查驗了{ $subject }。
    [show-your-true-nature] { $subject }用「顯露本色」，選擇向{ $viewer }出示陣營。
    [show-your-strength] { $subject }把「展示實力」給了{ $viewer }，並向對方出示了陣營。
   *[other] { $viewer }查驗了{ $subject }。
}
note-sheathed = { $name }沒有使用王者之劍。
note-watched = { $own ->
    [yes] { $name }自己拿了監視標記。
   *[no] { $name }把監視標記交給了{ $target }。
}
note-marked = 其中有：{ $cards }。
note-magic = { $count ->
    [1] 1張魔法牌逆轉了結果。
   *[other] { $count }張魔法牌互相抵消。
}
note-revealed = { $name }是揭露者，是壞人。
note-recruitment = { $recruited ->
    [yes] 壞人策反了不可信的僕人{ $name }。
   *[no] 壞人想策反{ $name }，但對方並非不可信的僕人。
}

## Help

help-goal-title = 遊戲目標
help-goal =
    每個人都有秘密身分：好人或壞人。好人人多，壞人卻大多知道誰是誰。真話假話都可以說，但誰也不能亮出角色牌。
    任務共有五個。好人要讓三個成功，壞人要讓三個失敗。{ $merlin ->
        [yes] 好人還得把梅林藏到最後。
       *[no] { "" }
    }
help-night-title = 夜晚
help-night =
    第一個任務前，部分角色會暗中得知別人的身分。誰能看到誰，見下方的角色說明。
    使用旁白時，所有人閉上眼，一手握拳放在桌上。旁白會叫某些角色豎起大拇指或睜眼。「壞人」指壞人陣營的玩家。沒被叫到就別動，等到天亮。
    旁白會說你應該看到幾個睜眼的人或幾個大拇指。如果對不上，天亮後請要求重新發牌。
    不用旁白時，你本該看到的資訊會顯示在角色牌上。
help-round-title = 一輪的流程
help-round =
    1. 戴王冠的隊長提名一支隊伍，人數見任務列。隊長可以選自己。
    2. 所有人同時投票。贊成過半才算通過，平票即否決。無論結果如何，王冠都傳給左手邊的玩家。{ rejection-rule }
    3. 隊伍通過後，每名隊員秘密出一張牌。好人必須出成功牌，壞人可以出成功牌或失敗牌。{ $exceptions ->
        [yes] 本局部分角色有例外，見下文。
       *[no] { "" }
    }
    4. 洗勻後翻牌。只要有一張失敗牌，任務就失敗。七人以上時，任務4要兩張才失敗。
help-shot-title = 壞人最後的機會
help-shot = 三個任務成功後，{ $unmasks ->
    [yes] 壞人亮明身分，公開商議
   *[no] 壞人公開商議
}。然後由{ $role ->
    [assassin] 刺客
   *[other] { role-name }
}指認{ $merlin ->
    [yes] 另一名玩家。如果正是梅林
   *[no] 下述目標。如果猜中
}，壞人反敗為勝；否則好人獲勝。
help-other-shot = 壞人{ $instead ->
    [yes] 也可以改為
   *[no] 可以
}指認{ $guess ->
    [messengers] 兩名玩家，若正是兩位好人信使則獲勝
    [guinevere] 一名玩家為關妮薇，只有正是她才獲勝
   *[lovers] 兩名玩家，若正是崔斯坦和伊索德則獲勝
}。
help-shot-recruit = 刺殺前，壞人有一次機會猜誰是不可信的僕人。猜中的話，該玩家變成壞人，並改由其刺殺。
help-roles-title = { $chosen ->
    [yes] 本局角色
   *[no] 角色
}
help-sees = { $count ->
    [0] 看不到任何人。
    [1] 能看到{ $roles }。
   *[other] 能看到{ $roles }，但分不清誰是誰。
}
help-sees-each = 看得到{ $roles }，並知道誰是誰。
help-loyalty-check = 陣營查驗時，一名玩家私下向另一名玩家出示陣營：好人或壞人。角色仍然保密。
help-sees-leader = 能看到第一位隊長出示的陣營。
help-seen = { $count ->
    [0] 不會被任何人看到。
   *[other] 會被{ $roles }看到。
}
help-further-title = 其他角色
help-further-note = 這裡的「誰能看到誰」，按每個（或每對）角色與上面八個角色同場的情況列出。
help-modules-title = { $chosen ->
    [yes] 本局擴充
   *[no] 擴充
}
help-role = { $role ->
    [good-lancelot] { help-lancelot }
    [evil-lancelot] { help-lancelot }
    [cleric] 在第一個任務前，查驗一次第一位隊長的陣營。
    [trickster] 每次被查驗都可以出示任一陣營。每個被查驗的人都要接過裝置操作，所以旁人看不出來。
    [untrustworthy-servant] 不能出失敗牌。三個任務成功後，壞人有一次機會猜此人是誰。猜中的話，僕人變成壞人，並執行最後的刺殺。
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
help-lancelot = 轉換牌會互換兩位蘭斯洛特的陣營：能出的牌、查驗結果、隨哪方獲勝都跟著變。夜裡看到的資訊不會更新。
help-sorcerer = 可以出成功牌或魔法牌，不能出失敗牌。一張魔法牌逆轉任務結果，兩張則互相抵消。
help-lover = 壞人最後指認出兩位戀人即可獲勝。
help-rogue = 可以出遊俠牌，算作己方的牌。若它出現在己方贏下的第三個任務，以及之前贏下的某個任務中，他就獨自獲勝。每次投票通過後，隊長把監視標記交給一名隊員，該隊員不能出遊俠牌。5 或 6 人時，從第三個任務才開始監視。
help-messenger = 每位好人信使可以出兩封正義信件，算作成功。邪惡信使可以出任意多封邪惡信件，算作失敗。在任務 5，三封正義信件抵消一張失敗，兩封邪惡信件增加一張失敗；若雙方都夠數，則都不生效。壞人最後指認出兩位好人信使即可獲勝。
help-rule = { $rule ->
    [lady] 湖中女神最初由第一位隊長右手邊的玩家持有。第二、三、四個任務後，持有者選一名從未持有過她的玩家，秘密查驗其陣營，再把她交給對方。查驗結果可以謊報。
    [excalibur] 每次投票前，隊長把王者之劍交給自己以外的一名隊員。牌出齊後，持劍者可以反轉另一名隊員的牌，並秘密查看原來是什麼。成功變為失敗，失敗或魔法變為成功。誰的牌被反轉是公開的。因此，全是好人的隊伍也可能失敗，一個任務也可能出現五張失敗牌。
    [targeting] 隊長從還沒進行的任務中選一個，與隊伍一併表決。兩個任務成功後，任務5才開放。需要兩張失敗牌的始終是任務4。湖中女神和蘭斯洛特按已進行的任務數計算。
    [plot] 每個任務開始時，隊長抽1張牌（七八人時2張，更多人時3張），公開分給其他玩家。多人都想用牌時，從隊長起依順時針決定先後。
    [trapper] 每支隊伍多一名隊員。牌出齊後，隊長秘密查看一名隊員的牌並將其棄掉。棄的是誰的牌是公開的。
    [lancelot-late-switch] 後期轉換：從第三個任務起，每個任務開始時抽一張牌，牌庫有2張轉換牌和3張空白牌。
    [lancelot-early-switch] 早期轉換：每個任務開始時都抽一張牌，牌庫有2張轉換牌和4張空白牌。
    [lancelot-foretold] 預告轉換：從2張轉換牌和5張空白牌中翻開五張，每個任務對應一張。目前是壞人的蘭斯洛特必須出失敗牌。
    [lancelot-no-switch] 不轉換：兩位蘭斯洛特陣營不變，且互相認識；邪惡蘭斯洛特與壞人一同睜眼。
    [senior-sees-junior] 資深認得新手：夜裡，資深信使會知道誰是新手信使。
    [anonymous-votes] 每次都秘密投票。遊戲結束前只顯示票數，電腦玩家也不會說自己怎麼投。因計謀牌而先投票的人仍然公開投票。
    [hidden-history] 遊戲結束前，隱藏投票紀錄、之前的發言和新手輔助。任務進度、否決次數、上一次投票和你自己查到的結果仍會顯示。
   *[hidden-sorcerer] 隱身法師：壞人和梅林都看不到邪惡法師，他也看不到任何人。
}
help-plot-copies = 5–6人局{ $small }張，7人以上{ $large }張
help-plot-count = ×{ $count }
help-order = 牌出齊後，依序結算王者之劍、伏擊、陷阱師、魔法。明牌不受前兩者影響。
help-rulings-title = 我們的裁定
help-rulings-note = 以下情況沒查到正式規則，是我們自己定的。
help-ruling = { $ruling ->
    [lancelot] 最後的刺殺不會由蘭斯洛特執行。
    [lovers] 沒有梅林時，壞人仍有最後的刺殺機會，目標是戀人。
    [servant] 不可信的僕人需要梅林在場。沒有刺客時，僕人看到的是負責刺殺的人。
    [brute] 使用自選任務時，野蠻人可以在最先進行的三個任務中出失敗牌，與編號無關。
    [forfeit] 使用自選任務時，若五次否決導致任務失敗，失敗的是最後一次提名的任務。
    [king] 「王者歸來」不能解散不經投票直接出發的第五支隊伍。
    [rogue] 邪惡遊俠不執行最後的刺殺。他被監視時，遊俠失敗牌會換成普通的失敗牌。
    [messengers] 被翻轉或棄掉的信件不計數，也不算用掉。
   *[denied] 你的角色不能出的牌會換成成功牌；若你必須出失敗牌，則換成失敗牌。
}
help-tips-title = 新手提示
help-tips =
    好人：任務失敗，表示隊裡{ $doubt ->
        [yes] 多半有
       *[no] 有
    }壞人。記住誰去了、誰投了贊成。信不過的隊伍就投反對，這很正常。
    壞人：第一個任務出成功牌，能幫你混進後面的關鍵隊伍。
help-tip-merlin = 梅林：只暗示，別點破。說得太準會暴露自己。
help-device-title = 共用一台裝置
help-device =
    角色只在你按住按鈕時顯示。想再看一次，開啟選單，點自己的名字。
    表格按鈕會列出每次組隊和投票。復原箭頭可以收回一次提名或舉手表決。
    遊戲每一步都會儲存。關掉 App，回來還能接著玩。

## Plot cards

plot-name = { $card ->
    [lead-to-victory] 領軍制勝
    [ambush] 伏擊
    [king-returns] 王者歸來
    [restore-your-honor] 重拾榮譽
    [charge] 衝鋒！
    [are-you-the-one] 是你嗎？
    [show-your-true-nature] 顯露本色
    [show-your-strength] 展示實力
   *[we-found-you] 找到你了！
}
plot-gist = { $card ->
    [lead-to-victory] 限用一次：在隊長行動前奪得王冠。
    [ambush] 限用一次：秘密查看一張已出的任務牌。
    [king-returns] 限用一次：解散已通過的隊伍，算作否決。
    [restore-your-honor] 立即生效：拿走另一名玩家的一張計謀牌。
    [charge] 持續生效：先於其他人公開投票。
    [are-you-the-one] 立即生效：秘密查驗一位鄰座的陣營。
    [show-your-true-nature] 立即生效：選一名玩家，向其出示你的陣營。
    [show-your-strength] 立即生效：隊長向你出示陣營。
   *[we-found-you] 限用一次：讓一名隊員出明牌。
}

## Tokens and news

tokens-title = 場上標記
token-held = { $token }：{ $name }
face-up-token = 出明牌
face-up-note = 「找到你了！」會讓所有人看到這張牌。
news-king = { $name }解散了上一支隊伍。
news-looked = { $names }查看了自己的角色。
face-up-title = { $name }明牌打出了{ card-name }牌
news-armed = { $name }持有王者之劍。
allegiance-title = { $switch ->
    [yes] 兩位蘭斯洛特轉換陣營
   *[no] 兩位蘭斯洛特陣營不變
}
revealed-title = { $name }是揭露者，是壞人
recruitment-title = { $recruited ->
    [yes] { $name }被策反，變成了壞人
   *[no] { $name }並非不可信的僕人
}
revealed-note = 因第二次任務失敗而暴露，但仍繼續遊戲。

## Loyalty checks and findings

cleric-notice = { $name }是第一位隊長，要向牧師出示陣營。
check-prompt = { $source ->
    [lady] { $name }，請使用湖中女神
    [are-you-the-one] { $name }，請查驗一位鄰座
   *[other] { $name }，請向一人出示陣營
}
check-note = { $source ->
    [lady] 點一名從未持有過她的玩家。你查驗其陣營，再把她交給對方。
    [are-you-the-one] 點其中一位。只有你能看到對方的陣營。
   *[other] 點一個座位。只有那位玩家能看到。
}
check-do = { $source ->
    [show-your-true-nature] 給{ $name }看
   *[other] 查驗{ $name }
}
show-prompt = { $name }，請出示陣營
show-note = { $name }會看到你出示的陣營。只有騙徒可以任選。
show-note-cleric = { $narrated ->
    [yes] 你是第一位隊長，要向牧師出示陣營。若出示的是壞人，夜裡請豎起大拇指。
   *[no] 你是第一位隊長，要向牧師出示陣營。只有騙徒可以任選。
}
show-picked = 你選的陣營是{ side-name }。
show-do = 出示此陣營
finding-hold = 按住查看
finding-then = 看完請把裝置放回桌上。
finding-side = { $name }出示的是
finding-side-note = { $doubt ->
    [yes] 本局有角色可能出示假陣營。怎麼告訴大家，隨你。
   *[no] 怎麼告訴大家都行，可以說謊。
}
finding-card = { $first ->
    [yes] { $name }原本出的是
   *[no] { $name }的牌是
}
finding-card-note = { $source ->
    [excalibur] 王者之劍已把它變成{ card-name }牌。
    [trapper] 這張牌已棄掉，不計入結果。
   *[other] 這張牌會放回去。
}怎麼告訴大家，隨你。

## Excalibur, Targeting and the Trapper

arm-prompt = { $name }，請授予王者之劍
arm-note = 點另一名隊員，對方可以反轉一張任務牌。
wield-prompt = { $name }，用王者之劍嗎？
wield-note = 牌已出齊。點一名隊員，反轉對方的牌，並查看原來是什麼。
wield-do = 反轉這張牌
wield-decline = 不使用
target-prompt = { $name }，請選擇任務
target-note = { $locked ->
    [yes] 在任務列上點選。成功兩次後任務5才開放。
   *[no] 在任務列上點選。
}
trapper-propose-note = { $two ->
    [yes] 你會棄掉一張牌，所以多派一人。兩張失敗牌才算失敗。
   *[no] 點座位選人。你會棄掉一張牌，所以多派一人。
}
trap-prompt = { $name }，請棄掉一張牌
trap-note = 點一名隊員。那張牌只有你能看到，且不計入結果。
trap-do = 棄掉這張牌

## Plot cards

give-prompt = { $count ->
    [1] { $name }，請分發這張計謀牌
   *[other] { $name }，請分發{ $count }張計謀牌
}
give-do = 交給{ $name }
take-prompt = { $name }，請拿一張計謀牌
take-do = 拿{ $name }的
offer-prompt = { $rivals ->
    [yes] 有人要用「{ plot-name }」嗎？
   *[no] { $name }，用「{ plot-name }」嗎？
}
offer-note = { $card ->
    [lead-to-victory] 使用者成為隊長。
    [king-returns] 解散這支隊伍，算作否決。
    [we-found-you] 點一名隊員，對方必須出明牌。
   *[ambush] 點一名隊員，秘密查看其出的牌。
}{ $rivals ->
    [yes] 請選擇由誰使用，排在前面的優先。
   *[no] { "" }
}
offer-do = 使用
offer-decline = { $rivals ->
    [yes] 都不用
   *[no] 先不用
}
fatal-card-title = 這張牌會結束遊戲
fatal-card-text = 解散這支隊伍就是第五次否決，壞人將獲勝。
forfeit-card-title = 這張牌會讓任務失敗
forfeit-card-text = 解散這支隊伍就是第五次否決，任務將失敗。
plot-played-title = { $name }使用了「{ plot-name }」
verdict-cancelled = 王者歸來
news-cancelled = 隊伍被解散，算作一次否決。
open-vote-prompt = { $count ->
    [1] { $name }，請先投票
   *[other] 持有「衝鋒！」的玩家先投票
}
open-vote-note = { $count ->
    [1] 你持有「衝鋒！」。先亮大拇指，再輸入。
   *[other] 同時亮出大拇指，再輸入。
}
open-vote-all = { $count ->
    [1] { ballot-name }
   *[other] { $approve ->
        [yes] 都贊成
       *[no] 都反對
    }
}
open-vote-split = 只有{ $name }贊成
open-votes = { $rejected ->
    [0] { $ayes }已公開贊成
   *[other] { $approved ->
        [0] { $noes }已公開反對
       *[other] { $ayes }贊成，{ $noes }反對
    }
}
open-vote-rest = 其他人請為這支隊伍投票
open-vote-ballot = 隊伍：{ $names }。{ $votes }。

## The Lancelots

allegiance-name = { $switch ->
    [yes] 轉換
   *[no] 不變
}
allegiance-card = 第{ $number }張蘭斯洛特牌：{ allegiance-name }{ $current ->
    [yes] ，最新一張
   *[no] { "" }
}
allegiance-note = { $switched ->
    [yes] 正義蘭斯洛特現在是壞人，邪惡蘭斯洛特現在是好人。
   *[no] 兩人的陣營都與自己的角色牌一致。
}{ $foretold ->
    [yes] 是壞人的那位必須出失敗牌。這排牌按進行順序預告了全部五個任務。
   *[no] { "" }
}

## Quest cards

card-note-roles = 每個人看到的牌都一樣。你的角色不能出的牌會被替換。
card-note-face-up = 你要出明牌：所有人都會看到。
approved-note-magic = { $two ->
    [yes] 兩張失敗牌才算失敗。魔法牌會逆轉結果。
   *[no] 一張失敗牌就算失敗。魔法牌會逆轉結果。
}
quest-result-magic = { quest-result }，{ $magic }張魔法牌
magic-note = { $magic ->
    [1] { $short ->
        [yes] 一張失敗牌本來不夠，但魔法牌逆轉了結果。
       *[no] 魔法牌逆轉了結果。
    }
   *[other] { $short ->
        [yes] 魔法牌互相抵消，而一張失敗牌還不夠。
       *[no] 兩張魔法牌互相抵消。
    }
}

## Recruitment and the lovers

recruit-prompt = { role-name }，誰是不可信的僕人？
recruit-note = 可公開商量。猜中則對方變成壞人並執行刺殺。
recruit-text = 只能猜一次，接下來就是刺殺。
recruit-yes = 策反
recruitment-missed = 策反失敗
recruitment-note = { $recruited ->
    [yes] 不可信的僕人接過匕首，執行刺殺。
   *[no] 僕人仍是好人，匕首也不易主。
}
shot-prompt-other = { $guess ->
    [lovers] { $name }，哪兩位是戀人？
    [messengers] { $name }，哪兩位是好人信使？
    [guinevere] { $name }，誰是關妮薇？
   *[merlin] { $name }，誰是梅林？
}
lovers-name = 崔斯坦和伊索德
messengers-name = 信使
watch-name = 監視標記
watch-gist = 持有者在這個任務中不能出遊俠牌。
watch-prompt = { $name }，交出監視標記
watch-note = 點一名隊員，他不能出遊俠牌。
card-note-watched = 你被監視，不能出遊俠牌。不能出的牌會被替換。
messages-tally = 目前的信件：正義 { $good } 封，邪惡 { $evil } 封
backup-rule = 援軍：3 封正義信件減一張失敗，2 封邪惡信件加一張。
backup-note = { $side ->
    [good] 好人的援軍抵消一張失敗。
   *[evil] 壞人的援軍增加一張失敗。
}

## The deal and the menu

game-summary = 阿瓦隆 · { player-count } · 任務{ $quest }
deal-note = 第{ $number }張角色牌，共{ $count }張。別讓其他人看到螢幕。
hold-for-role = 按住查看角色
look-title = 查看你的角色
look-note = 這次查看會寫入公開紀錄。
look-not-now = 請先完成螢幕上的這一步。
redeal-heading = 有人看到了秘密？
redeal = 重新發牌
redeal-title = 重新發牌？
redeal-text = 本局將結束，原班玩家按相同配置重新分配角色。

## The table

quest-title = 任務{ $number }
quest-short = { $number }
quest-spot = 任務{ $number }：{ $size }人隊伍{ $two ->
    [yes] ，兩張失敗牌才算失敗
   *[no] { "" }
}{ $state ->
    [success] ，已成功
    [fail] ，已失敗
    [current] ，進行中
   *[ahead] { "" }
}
two-fails-mark = 2張失敗
rejections = 已否決{ $count }/{ $limit }
rejections-unlimited = 已否決{ $count }次
badge-leader = 隊長
badge-member = 隊員
badge-approved = 贊成
badge-rejected = 反對
tally = { $more }比{ $fewer }
team-is = 隊伍：{ $names }
team-was = 由{ $names }執行
played-by = { $fails ->
    [0] { $names }當中沒有人出失敗牌。
   *[other] { $names }當中有{ $fails }人出了失敗牌。
}

## Proposing and voting

propose-prompt = { $name }，請選{ $size }人執行任務
propose-note = { $two ->
    [yes] 點座位選人。這個任務兩張失敗牌才算失敗。
   *[no] 先討論，再點座位選人。可以選自己。
}
propose = 提名這支隊伍
propose-last = 沿用上一隊
propose-ready-note = 先討論，再開始投票。
propose-more = 再選{ $count }人
propose-fewer = 請減少{ $count }人
news-rejected = 上一支隊伍以{ $tally }被否決{ $tied ->
    [yes] ：平票即否決。
   *[no] 。
}
verdict-rejected = 否決
verdict-tally = { $tied ->
    [yes] 平票，{ $tally }
   *[no] { $tally }
}
verdict-forfeited = 任務{ $number }失敗
verdict-quest = { $result ->
    [fail] 失敗
   *[success] 成功
}{ $fails ->
    [0] { "" }
   *[other] ，{ $fails }張失敗牌
}
news-forfeited = 連續五次否決，任務{ $number }失敗。
last-proposal = { $fatal ->
    [yes] 最後機會：這支隊伍再被否決，壞人就獲勝。
   *[no] { $rule ->
        [fifth-team-goes] 這是第五支隊伍：不投票，直接出發。
       *[other] 最後機會：這支隊伍再被否決，任務就失敗。
    }
}
vote-prompt = 請大家為這支隊伍投票
vote-note = { $secret ->
    [yes] 輪流傳遞裝置，投完後統一公開。
   *[no] 倒數結束時亮大拇指：朝上贊成，朝下反對。
}
vote-call = { $secret ->
    [yes] 開始投票
   *[no] 倒數投票
}
countdown-note = 大拇指朝上贊成，朝下反對。
countdown-wait = 倒數中…
count-prompt = 照大家的手勢點選
count-note = { $computers ->
    [yes] 點座位可翻轉大拇指。電腦玩家隨後投票。
   *[no] 點座位可翻轉大拇指，然後點結果。
}
count-turn-all = 全部翻轉
count-result = { $approved ->
    [yes] { $tally }，通過
   *[no] { $tied ->
        [yes] { $tally }平票，否決
       *[no] { $tally }，否決
    }
}
count-so-far = { $ayes }票贊成，{ $noes }票反對
fatal-vote-title = 這次投票會結束遊戲
fatal-vote-text = { $ayes }票贊成，{ $noes }票反對，第五支隊伍被否決，壞人獲勝。票數沒錯吧？
fatal-vote-yes = 沒錯，壞人獲勝
ballot-note = 所有人投完之前，你的票不會公開。
anonymous-note = 秘密投票，結束前只顯示票數。
ballot-prompt = { $name }，請投票
ballot-name = { $approve ->
    [yes] 贊成
   *[no] 反對
}
ballot-outcome = { $approve ->
    [yes] 你將贊成這支隊伍。
   *[no] 你將反對這支隊伍。
}
ballot-cast = 確認投票
ballot-call-off = 取消本次投票
ballot-called-off = 投票已取消，沒有人看到選票。
undone-avalon = { $what ->
    [team] 已取消{ $name }提名的隊伍。
    [vote] 已取消這次投票。
    [quest] 已取消{ $name }選擇的任務。
    [plot] 已取消{ $name }對那張牌的決定。
   *[choice] 已取消{ $name }的選擇。
}

## Quests

approved-prompt = { $tally }，通過
unopposed-prompt = 第五支隊伍直接出發
approved-note = { $two ->
    [yes] 每名隊員出一張牌。兩張失敗牌才算失敗。
   *[no] 每名隊員出一張牌。一張失敗牌就算失敗。
}
start-quest = 開始任務
card-name = { $card ->
    [fail] 失敗
    [magic] 魔法
    [rogue-success] 遊俠成功
    [rogue-fail] 遊俠失敗
    [good-message] 正義信件
    [evil-message] 邪惡信件
   *[success] 成功
}
card-cover-note = 出任務牌時，別讓任何人看到。
card-cover-first = { $approval }。{ card-cover-note }
card-prompt = { $name }，請選一張牌
card-note = 如果你是好人，選哪張都會打出成功。如果你是壞人，選哪張就出哪張。
card-picked = 你選的是{ card-name }牌。
picked-unnamed = 你選的是框起來的牌。
card-play = 出這張牌
reveal-prompt = 把裝置放到大家都能看到的地方
reveal-turn = 翻牌
reveal-turning = 正在翻牌
quest-result = { $result ->
    [fail] 任務失敗
   *[success] 任務成功
}：{ $fails ->
    [0] 沒有失敗牌
   *[other] { $fails }張失敗牌
}
one-fail-short = 一張失敗牌還不夠：這個任務需要兩張。

## The assassination

shot-prompt = { role-name }，誰是梅林？
shot-note = 壞人最後的機會：可以公開商量，再點一個座位。
shot-none = 點一個座位
shot-aimed = 指認{ $name }
pair-none = 點兩個座位
pair-aimed = 指認這兩人
guess-title = { $guess ->
    [lovers] { $names }是那對戀人嗎？
    [messengers] { $names }是兩位好人信使嗎？
    [guinevere] { $names }是關妮薇嗎？
    [servant] { $names }是不可信的僕人嗎？
   *[merlin] { $names }是梅林嗎？
}
shot-text = 只能猜一次，猜完遊戲就結束。
shot-yes = 刺殺
refusal-own-target = 不能指認自己，請另選一名玩家。
unmasking-title = 遊戲結束
unmasking-note = 現在翻開每個人的角色牌。
unmasking-role = { $name }：{ role-name }
cast-title = 本局的角色與規則
tip = { $moment ->
    [vote] 投票只決定這支隊伍能不能出發。
    [rejected] 否決很正常。記住誰投了贊成。
    [succeeded] 成功不代表什麼：壞人也可以出成功牌。
    [failed] 剛才是誰去的？問問他們各自出了什麼。
    [two-failed] 再失敗一個任務，壞人就贏了。
    [merlin] 壞人很快要猜梅林了，別讓他們看出來。
    [shot] 誰好像總是知道哪支隊伍安全？
   *[team] 現在還沒有線索，選誰都可以。
}
lesson-title = 教我們玩
lesson-next = 下一步
lesson-back = 上一步
lesson-resume = 繼續
lesson-pick = 選一張牌
lesson-done = 我們準備好了
score-title = 計分板
score-team = 任務{ $number }：選{ $size }名隊員
score-team-note = 討論並投票，然後點結果。
score-vote = { $approved ->
    [yes] 通過
   *[no] 否決
}
score-quest = 任務{ $number }的結果如何？
score-watch = 隊長先交出監視標記。
score-result = { $result ->
    [fail] 失敗了
   *[success] 成功了
}
score-guess = { $merlin ->
    [yes] 壞人能找出梅林嗎？
   *[no] 壞人最後能猜中嗎？
}
score-guess-note = 壞人可以公開商量，只能猜一次。
score-guessed = { $right ->
    [yes] 壞人猜對了
   *[no] 壞人猜錯了
}
score-rogue = { role-name }獨自獲勝了嗎？
score-rogue-note = 他的牌須出現在這個任務，以及之前結果相同的任務中。
score-rogue-answer = { $wins ->
    [yes] 是的
   *[no] 沒有
}
score-restart = 新的一局
score-restart-title = 開始新的一局嗎？
score-restart-text = 計分板會被清空，接下來是夜晚。

## Captions

board-map-round-table = 圓桌
board-map-fraction = { $count }/{ $limit }
board-map-gauge = { $way ->
    [engines] 投石車
    [swords] 黑劍
   *[dead] 陣亡
}
board-map-to-go = { $won ->
    [yes] { $count }步獲勝
   *[no] { $count }步失敗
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
   *[no] 若失敗
}
board-map-result = { $won ->
    [yes] 成功
   *[no] 失敗
}
board-map-standing = { $standing ->
    [dying] 瀕死
    [dead] 陣亡
    [unmasked] 叛徒
   *[loyal] 忠誠
}

## How a place stands, with one paragraph to a line

board-map-siege-state = { $engines ->
    [0] 城下沒有投石車。
   *[other] 城下有{ $engines }輛投石車。
}{ $left ->
    [0] 卡美洛已經淪陷。
   *[other] 再來{ $left }輛，卡美洛就會淪陷。
}
board-map-swords-state = 白劍{ $white }把，黑劍{ $black }把，滿額為{ $limit }把。
board-map-swords-rules =
    任務成功放白劍，失敗放黑劍。黑劍達到{ $fatal }把，邪惡立即獲勝。
    放滿{ $limit }把劍時遊戲結束，白劍多於黑劍則忠誠騎士獲勝。{ $traitor ->
        [yes] 若叛徒仍活著且未暴露，先將2把白劍變黑。
       *[no] { "" }
    }
board-map-combat-state =
    騎士有{ $white }點，對方有{ $hidden ->
        [0] { $shown }點。
       *[other] { $shown }點，外加{ $hidden }張暗牌。
    }
    { $needed ->
        [0] 牌型已湊齊。
       *[other] 再出{ $needed }張戰鬥牌即可湊齊牌型。
    }
    { $blows ->
        [0] 黑牌格已滿。
        [1] 這裡再來一張黑牌，{ $short ->
            [yes] 任務就失敗。
           *[no] 對決就結束。
        }
       *[other] 再來{ $blows }張黑牌，{ $short ->
            [yes] 任務就失敗。
           *[no] 對決就結束。
        }
    }
board-map-war-state =
    { $needed ->
        [0] 順子已湊齊。
        [1] 再出一張{ $next }就能打贏戰爭。
       *[other] 下一張要出{ $next }，總共還差{ $needed }張。
    }
    { $blows ->
        [0] 戰爭已經失敗。
        [1] 再來一名敵兵就會戰敗。
       *[other] 再來{ $blows }名敵兵就會戰敗。
    }
board-map-river-state =
    { $win ->
        [0] 王者之劍已到騎士這邊。
       *[other] 再棄{ $win }張牌就能贏得王者之劍。
    }
    { $lose ->
        [0] 它已落入邪惡之手。
        [1] 再來一張王者之劍黑牌就會失去它。
       *[other] 再來{ $lose }張王者之劍黑牌就會失去它。
    }
board-map-grail-state =
    騎士佔{ $white }格，邪惡佔{ $black }格，{ $needed ->
        [0] 不用再出牌了。
       *[other] 還需要{ $needed }張聖杯牌。
    }{ $forest ->
        [yes] 黑暗森林生效期間不能出聖杯牌。
       *[no] { "" }
    }
    { $blows ->
        [0] 已經失去聖杯。
        [1] 這裡再來一張黑牌就可能失敗。
       *[other] 最快再來{ $blows }張黑牌就會失敗。
    }
board-map-over = { $won ->
    [yes] 騎士們贏下了這個任務。
   *[no] 騎士們輸掉了這個任務。
}{ $place ->
    [lancelot] 巨龍已取而代之。
   *[other] 今後每抽到一張它的黑牌，就增加一輛投石車。
}
board-map-if-won = { $swords }把白劍。在場騎士各獲得{ $life }點生命，並分配{ $cards }張牌。{ $relic ->
    [none] { "" }
   *[other] 其中一人獲得{ relic-in-sentence }。
}
board-map-if-lost = { $swords }把黑劍{ $engines ->
    [0] { "" }
   *[other] 和{ $engines }輛投石車
}。在場騎士各失去{ $life }點生命。{ $relic ->
    [none] { "" }
   *[other] 聖物永遠消失。
}
board-map-present = 在場：{ $names }。
board-map-here = 在場騎士
board-map-rules = 規則說明

## Players

board-map-player-state = { $place ->
    [camelot] 身在卡美洛
   *[other] 正在參加{ place-in-sentence }
}，有{ $life }點生命、{ $cards }張手牌。
board-map-standing-means = { $standing ->
    [dying] 瀕死：本回合結束前，只有聖杯能救命。
    [dead] 已陣亡。不再有回合，但所在陣營獲勝時仍算獲勝。
    [unmasked] 已暴露的叛徒。每回合奪走一名騎士的一張牌，再增加一輛投石車或抽一張黑牌。
   *[loyal] 曾被指控，已證實忠誠。
}
board-map-has-accused = 已用掉唯一一次指控。
board-map-their-turn = 正輪到這位玩家。
board-map-look = 查看我的牌
board-map-look-note = 也可以隨時按住版圖上你的名字。
board-map-glanced = 上次行動之後，這手牌被查看過。
board-map-relics = 聖物

## Effects

board-map-piles = 牌庫剩餘：白牌{ $white }張，黑牌{ $black }張。

## The guide's pages, which also open the rules

guide-title = { $page ->
    [goal] 保衛卡美洛
    [defeat] 三種敗局
    [evil] 首先，邪惡推進
    [heroic] 然後，英雄出手
    [quests] 贏下任務
    [traitor] 也許有叛徒
    [talk] 什麼能說
   *[tips] 幾句忠告
}
guide-goal =
    你們是圓桌騎士，要齊心協力對抗遊戲本身。
    策馬前往各個任務，在那裡打出白牌來取勝。
    任務成功，圓桌上放白劍；任務失敗，就放黑劍。
    放滿12把劍時遊戲結束。白劍多於黑劍，你們就贏了。
guide-defeat =
    出現以下任一狀況，邪惡立即獲勝。
    12輛投石車包圍卡美洛。
    圓桌上有7把黑劍。
    { $short ->
        [yes] 所有騎士
       *[no] 所有忠誠騎士
    }陣亡。每人開局有4點生命。
guide-evil =
    你的回合分兩步。第一步，選一種厄運：
    抽一張黑牌。多數黑牌會把某個任務推向失敗。
    或增加一輛投石車。
    或失去1點生命。
guide-heroic =
    執行一次行動。之後可以付1點生命，再執行一次不同類型的行動。
    移動到任一任務，或返回卡美洛。
    在所在的任務出一張牌。在卡美洛則抽2張牌或攻打投石車。
    打出一張特殊白牌，比如梅林。
    棄三張相同的牌，獲得1點生命。
guide-quests =
    版圖上，紅色是邪惡的進度，白色是你們的。
    對決：用戰鬥牌湊成牌型，總點數要超過邪惡。
    戰爭：趕在第四名敵兵到來前，依序打出戰鬥1到5。
    王者之劍：每棄任一張牌，就把它向己方岸邊拉一步。
    聖杯：用聖杯牌填滿所有格子。
guide-traitor =
    你們當中可能有一人暗中效忠邪惡，卡美洛淪陷時獨自獲勝。也可能人人忠誠。
    若叛徒到最後仍活著且未暴露，2把白劍會變黑。
    投石車達到6輛或劍達到6把後，你可以用一次行動指控別人，每局限一次。
    指控對了，放一把白劍；錯了，一把白劍變黑。
guide-talk =
    暢所欲言，但要說給全桌聽。說謊也可以。
    可以談計畫和大致實力：「撒克遜戰爭我能幫上忙。」
    不能說出點數或張數（「我有兩張4」），也不能索要某張牌。
    不能亮牌，也不能說出只有你看過的黑牌點數。
guide-tips =
    守住卡美洛並不容易，這些習慣會有幫助。
    商量好主攻哪幾個任務，其餘的就放手。不可能全贏。
    牌和生命都要省著用。留好梅林：三張能抵消一張特殊黑牌。
    盯緊投石車和黑劍。輸掉一場戰爭，兩樣都會增加。
    點任一張牌、任務或騎士，即可查看說明。

## Hints during a first game

guide-tip-engines = 第十二輛投石車一到就輸了。請在卡美洛攻打它們。
guide-tip-black-swords = 出現第七把黑劍就輸了。守住快要失敗的任務。
guide-tip-war = 再來一名敵兵，{ place-in-sentence }就會失敗，還會增加2輛投石車。
guide-tip-life = 生命降到0就會陣亡。三張相同的牌能恢復1點，任務成功也能恢復。
guide-tip-accuse = 現在可以指控了，每人一次。猜錯會讓一把白劍變黑。
guide-tip-hidden = 叛徒若潛伏到最後，會讓2把白劍變黑。
guide-lesson = { $lesson ->
    [goal] 大家是一隊。贏下任務會在圓桌上放白劍，滿12把劍時白劍要多於黑劍。但每個回合都從一種厄運開始。
    [heroic] 現在做一件好事：前往一個任務，下回合就能在那裡出牌；或者留下來抽牌。
    [hand] 每個人隨時都能看自己的牌：按住你的名字，並用手遮住螢幕。名字上的眼睛表示誰看過。
    [defeat] 頂部三條進度只要有一條滿了，大家立刻失敗。選一種最承受得起的厄運。
    [quests] 點選任務，看看它需要什麼牌。即使沒人在場，黑牌也會把任務推向失敗。
    [second] 付1點生命可以再做一次不同類型的行動，比如到達後立刻出牌。
    [traitor] 你們中可能有叛徒，卡美洛淪陷他就獲勝。有6輛投石車或6把劍後可以指控。
    [talk] 可以自由討論，甚至說謊，但不能亮牌或說出點數。「我能去那裡幫忙」是可以的。
   *[counsel] 商量好專攻幾個任務，其餘的放棄。留著梅林：三張可以抵消一張特殊黑牌。
}

## The rest of the rules, with one paragraph to a line

tome-more = 規則細節
tome-reference = 卡牌、任務與騎士
tome-setup-title = 開局準備
tome-setup =
    3到7名玩家每人隨機得到一位騎士、4點生命、一張梅林和另外5張白牌{ $traitor ->
        [yes] ，以及一張秘密的身分牌。{ $likelier ->
            [yes] 身分牌只比人數多一張，所以很可能有叛徒。
           *[no] 8張身分牌中有一張是叛徒。
        }三人遊戲時，除非另有約定，要等放下6把劍才能看自己的身分牌。
       *[no] 。
    }
    每人亮出一張牌，再由大家商量分配。亞瑟王先行動，沒有亞瑟王則由年紀最小的玩家先行動。所有人從卡美洛出發，依順時針輪流。
tome-actions-title = 行動與卡牌
tome-actions =
    只要能行動，就必須行動。行動類型有：移動；{ $short ->
        [yes] 在任務上出牌；抽牌；攻打投石車；打出梅林；打出其他特殊白牌
       *[no] 就地行動（在任務上出牌、抽牌或攻打投石車）；打出特殊白牌
    }；治療；指控。騎士能力是免費的，不佔行動。
    手牌沒有上限。手牌和棄牌保密，但手牌張數公開。{ $short ->
        [yes] 牌庫抽完後，用它的棄牌重新洗成牌庫。
       *[no] 任一牌庫抽完時，兩個牌庫都與各自的棄牌一起重洗。
    }
tome-quests-title = 任務如何結束
tome-quests =
    不管有沒有人在場，黑牌都照樣生效，所以沒人的任務也會失敗。平手一律算邪惡贏。
    任務結束時，在場騎士領取獎勵或承受懲罰，然後免費返回卡美洛。獎勵的牌亮出來商量分配，談不攏就隨機分。
    { $short ->
        [yes] 放滿十二把劍後就不再放。
       *[no] 任務帶來的劍要全部放上，即使超過十二把。
    }六比六算輸。
tome-life-title = 生命與陣亡
tome-life =
    生命在0到6之間。降到0時，你會在目前回合結束時陣亡，只有聖杯能救你。最後1點生命也可以用來換第二次行動。
    陣亡者失去手牌和聖物，不再有回合。其身分繼續保密，所在陣營獲勝時仍算獲勝。
tome-traitor-title = 暴露的叛徒
tome-traitor =
    被指控的玩家要向所有人公開身分。叛徒也可以指控別人。叛徒只有被指控，或用「命運」主動現身，才會暴露。
    暴露後，叛徒沒有手牌、生命和能力，只能保留盔甲。每回合，叛徒隨機棄掉一名騎士的一張手牌，再增加一輛投石車或抽一張黑牌。
tome-places = 卡美洛與各任務
tome-white = 白牌
tome-black = 黑牌
tome-knights = 騎士
tome-relics = 聖物
tome-variants-title = 變體規則
tome-variants =
    沒有叛徒：人人忠誠，也不能指控。適合第一次玩。
    多半有叛徒：發完後只剩一張身分牌。
    侍從：指定的玩家開局沒有騎士能力，要靠任務成功來贏得。
    中途加入：兩個回合之間，新玩家領取一位剩餘的騎士、一張剩餘的身分牌、4點生命和5張牌，坐在起始玩家左手邊。
    簡版規則：一種常見的規則摘要。對決的黑牌格一滿就算失敗。任何任務在最後一名騎士離開時都會失去白牌。抽牌、攻打投石車和梅林各算一種行動類型。梅林只能撤銷上一張黑牌。抽牌不受手牌數限制。荒蕪視同絕望。要所有騎士都陣亡，邪惡才能因此獲勝。劍最多放12把。只重洗抽完的牌庫。
    這裡介紹的是{ $short ->
        [yes] 簡版
       *[no] 正式
    }規則。
tome-rulings-title = 我們的裁定
tome-rulings =
    正式規則沒有說明或存在爭議的地方，我們自己做了決定。以下裁定出自我們，而非出版商。
    你可以選擇會讓自己陣亡的厄運。陣亡前仍執行一次行動，但不能治療，也不能分享獎勵。
    { $short ->
        [yes] 單張梅林不能撤銷荒蕪。
       *[no] 單張梅林不能移動王者之劍，也不能移除荒蕪。即使格子未滿，荒蕪也會移除一張聖杯牌。
    }
    王者之劍可以抵消特殊牌，即使已有人放出梅林也可以，那些梅林會退回。騎士生命一到0就可以使用聖杯。
    摩根和召集會同時詢問所有人，摩根的代價由第一個自願者承擔。若沒人肯付2點生命，每名騎士棄一張牌。
    莫德雷德不會帶來敵兵。獨自贏下任務的騎士，抽獎勵牌時不必公開。
    薇薇安或黑暗森林生效時，梅林和聖杯牌仍可棄掉或交換。
    阿瓦隆迷霧不會加重指控錯誤的懲罰。崔斯坦的免費出城算作該回合的移動。
    用最後1點生命贏得聖杯，也救不了你自己。
    先判定投石車、黑劍和陣亡，再結算第十二把劍。
tome-device-title = 共用一台裝置
tome-device =
    把裝置放在中間：回合在公開的版圖上進行。按住你的名字看手牌，按住大按鈕出牌。名字旁的眼睛表示該玩家上次行動後，這手牌被查看過。
    「要出三張梅林嗎？」這類問題總是問全桌，與誰拿著什麼牌無關，所以被問到不會洩露任何資訊。
    遊戲每一步都會儲存。關掉 App，回來還能接著玩。

## The ending

finale-title = { $won ->
    [yes] 卡美洛屹立不倒
   *[no] 卡美洛淪陷
}
finale-begins = 遊戲結束
finale-reason = { $ending ->
    [white-swords] 圓桌已滿，白劍以{ $white }比{ $black }領先。
    [tied-swords] 圓桌已滿，但{ $white }把白劍沒能多過{ $black }把黑劍。
    [hidden-traitor] 騎士們的白劍本已足夠獲勝，卻被潛伏的叛徒變黑了兩把。
    [black-swords] 圓桌上已有{ $black }把黑劍。
    [twelve-engines] 第十二輛投石車攻破了城牆。
   *[knights-dead] 忠誠騎士已全部陣亡。
}
finale-turned = 叛徒潛伏到了最後，將兩把劍變黑了。
finale-winners = { $traitor ->
    [yes] { $won ->
        [yes] 忠誠騎士獲勝。叛徒是{ $name }。
       *[no] { $name }是叛徒，獨自獲勝。
    }
   *[no] { $won ->
        [yes] 人人忠誠，全員獲勝。
       *[no] 本局沒有叛徒，全員落敗。
    }
}
finale-swords = 白劍{ $white }把，黑劍{ $black }把
finale-company = 騎士團
finale-last-turn = 最後發生了什麼
finale-part = { knight-name }{ $status ->
    [dead] { " " }· 陣亡
    [unmasked] { " " }· 已暴露
   *[active] { "" }
}
finale-deeds = { $name }暗中做了什麼
finale-no-deeds = 沒有：一切都是當著大家的面做的。
finale-more = 還有{ $count }項
finale-times = { $deed }{ $times ->
    [1] { "" }
   *[other] （{ $times } 次）
}
finale-turn = 第{ $number }回合
finale-hid = 暗置了{ $card }。
finale-peeked = 偷看到了{ $card }。
finale-buried = 用盔甲選出{ $kept }，把{ $card }壓到了牌庫底。
finale-on-top = 用千里眼把{ $card }放到了牌庫頂。
finale-discarded = 棄掉了{ $card }。
finale-gave = 把{ $card }給了{ $name }。
finale-withheld = { $card }來襲時，扣著{ $merlins }張梅林沒出。

log-empty = 所有公開發生的事都會記在這裡。
log-opening = 開局
log-turn = 第{ $number }回合 · { $name }
log-cards = { $count }張牌

## The table

log-look = { $name }查看了自己的秘密。
log-joined = { $name }加入了圓桌。
log-knighted = { $name }成為了{ knight-name }。
log-loyalties-known = 已放下六把劍：大家可以查看自己的身分了。
log-reshuffled = { $white ->
    [no] 黑牌庫
   *[yes] { $black ->
        [no] 白牌庫
       *[yes] 兩個牌庫都
    }
}已重洗。

## White cards

log-laid = { $name }拿出了{ white-name }。
log-given = { $name }拿走了{ $cards }。
log-copies = { white-name }{ $count ->
    [1] { "" }
   *[other] ×{ $count }
}
log-scattered = 待分的牌隨機發給了{ $names }。
log-unclaimed = 沒有人在場領取{ $count }張獎勵牌，它們被棄掉了。
log-drew = { $names }{ $count ->
    [0] 沒有抽到白牌
   *[other] { $people ->
        [1] 抽了
       *[other] 各抽了
    }{ $count }張白牌
}。
log-discarded = { $names }{ $count ->
    [0] 沒有棄牌
   *[other] { $people ->
        [1] 棄了
       *[other] 各棄了
    }{ log-cards }
}。

## Evil

log-peeked = { $name }偷看了牌庫頂的黑牌。
log-armor = { $name }用盔甲從兩張黑牌中選了一張。
log-drew-black = { $name }抽到了{ $card }。
log-drew-excalibur = { $name }抽到了王者之劍黑牌。
log-drew-special = { $name }抽到了{ $card }：「{ $gist }」
log-drew-combat = { $name }抽到了{ place-in-sentence }的黑牌。
log-placed = 此牌明置，點數為{ $value }。
log-placed-hidden = 此牌暗置。
log-pledged = { $name }放了{ $count }張梅林。
log-no-merlin = { $more ->
    [yes] { $name }沒有別的梅林了。
   *[no] { $name }沒有可放的梅林。
}
log-withdrew = { $name }收回了{ $count }張梅林。
log-pledges-short = 數量不夠，梅林都沒有用掉。
log-cancelled = { $names }用{ $excalibur ->
    [yes] 王者之劍
   *[no] 三張梅林
}抵消了{ $card }牌！
log-warrior = { $place ->
    [saxons] 撒克遜人
   *[picts] 皮克特人
}的兵力達到{ $count }/4。
log-mordred = 莫德雷德加入了{ place-in-sentence }。
log-sword = 王者之劍{ $bank ->
    [midstream] 回到了水中央
   *[other] { $steps ->
        [0] 到達了
       *[other] 還差{ $steps }步就到
    }{ $bank ->
        [good] 騎士一方的岸邊
       *[evil] 邪惡一方的岸邊
    }
}。
log-grail = 聖杯任務現為白{ $white }格、黑{ $black }格。
log-engine-chosen = { $name }增加了一輛投石車：{ $total }/12。
log-engine-late = 對應的任務已結束，改為增加一輛投石車：{ $total }/12。
log-engines = 卡美洛城下的投石車現為{ $total }/12。
log-life-chosen = { $name }捨棄了1點生命，還剩{ $life }點。
log-volunteered = { $name }挺身而出。
log-taunted = 叛徒奪走並棄掉了{ $name }的一張牌。

## Heroic actions

log-paid = { $name }用1點生命換取第二次行動。
log-paid-life = { $name }用1點生命換取第二次行動，還剩{ $life }點。
log-moved = { $names }策馬前往{ place-in-sentence }。
log-abandoned = { place-in-sentence }上的{ $count }張白牌被棄掉了。
log-played = { $name }{ $card ->
    [grail] 打出了一張聖杯牌
   *[other] 在{ place-in-sentence }中打出了{ white-name }
}。
log-pulled = { $name }棄了一張牌，拉近王者之劍。
log-special = { $name }打出了{ white-name }{ $card ->
    [clairvoyance] ，重排了牌庫頂的黑牌
    [convocation] ，召喚騎士們回城
   *[other] { "" }
}。
log-heroism = { $name }對{ place-in-sentence }打出了英勇。
log-merlin = { $name }打出了梅林{ $place ->
    [camelot] ，移除了一輛投石車
    [saxons] ，移除了一名撒克遜人
    [picts] ，移除了一名皮克特人
    [excalibur] ，拉回了王者之劍
   *[other] ，移除了{ place-in-sentence }的一張黑牌
}。
log-sent = { $name }把{ log-cards }送給了{ $other }。
log-traded = { $name }和{ $other }交換了一張牌。
log-healed = { $name }棄了三張相同的牌進行治療。
log-attacked = { $name }用{ log-cards }攻打投石車，共{ $total }點。
log-rolled = 骰子擲出了{ $roll }點。
log-kay = { $name }發動凱爵士的能力，追加了{ white-name }。
log-siege = { $won ->
    [yes] 投石車被摧毀，還剩{ $engines }輛。
   *[no] 沒能摧毀投石車。
}

## Quests

log-revealed = { place-in-sentence }的對決結束：白方{ $white }點，黑方{ $black }點{ $count ->
    [0] { "" }
    [1] { "" }
   *[other] （{ $values }）
}。
log-quest = 騎士們{ $winner ->
    [good] 贏下了{ place-in-sentence }！
   *[evil] 輸掉了{ place-in-sentence }。
}圓桌上添了{ $swords }把{ log-colour }劍。
log-colour = { $winner ->
    [good] 白
   *[evil] 黑
}
log-relic-won = { $name }獲得了{ relic-in-sentence }。
log-relic-lost = { $relic ->
    [grail] 聖杯
   *[other] { relic-name }
}永遠消失了。
log-lifted = { $card ->
    [vivien] 薇薇安的魔咒解除了。
   *[dark-forest] 黑暗森林消散了。
}

## Life and loyalty

log-life = { $name }{ $gained ->
    [yes] 的生命升到{ $life }點。
   *[no] { $life ->
        [0] 的生命耗盡了。
       *[other] 的生命降到{ $life }點。
    }
}
log-lives = 生命{ $gained ->
    [yes] 增加
   *[no] 減少
}：{ $changes }。
log-life-change = { $name }（現有{ $life }點）
log-rescued = { $name }飲下聖杯之水，生命恢復到4點！
log-died = { $name }陣亡了。
log-accused = { $name }指控了{ $other }{ $loyalty ->
    [traitor] ，猜對了！圓桌上添了一把白劍。
   *[loyal] ，但對方是忠誠的。
}
log-unmasked = { $name }暴露了叛徒身分！
log-turned = { $count }把白劍變黑了。
picture-combat-card = 一張戰鬥牌，點數可以保密。
picture-attack = 攻擊力{ $total }
picture-attack-note = 必須大於骰子點數。
picture-knights-have = 騎士有{ $total }點。
picture-totals = { $white }對{ $black }
picture-quest = { $won ->
    [yes] 勝利！
   *[no] 失敗
}
picture-accused = 被{ $name }指控
picture-swords = { $turned ->
    [0] 清點寶劍
   *[other] 叛徒出手了！
}

## Places

place-name = { $place ->
    [black-knight] 黑騎士
    [lancelot] 蘭斯洛特
    [dragon] 巨龍
    [excalibur] 王者之劍
    [grail] 聖杯
    [saxons] 撒克遜戰爭
    [picts] 皮克特戰爭
   *[camelot] 卡美洛
}
place-in-sentence = { $place ->
    [black-knight] 黑騎士任務
    [lancelot] 蘭斯洛特任務
    [dragon] 巨龍任務
    [excalibur] 王者之劍任務
    [grail] 聖杯任務
    [saxons] 撒克遜戰爭
    [picts] 皮克特戰爭
   *[camelot] 卡美洛
}
glossary-place-gist = { $place ->
    [black-knight] 一名騎士打出兩對戰鬥牌，勝過4張黑牌。
    [lancelot] 一名騎士用戰鬥牌打出一組三條加一對，勝過5張黑牌。
    [dragon] 合力用戰鬥牌打出三組三條，勝過5張黑牌。
    [excalibur] 棄任意牌，把劍拉近5步，到己方岸邊。
    [grail] 搶在絕望之前，用聖杯牌填滿全部7格。
    [saxons] 在4名撒克遜人登陸前，依序打出戰鬥1、2、3、4、5。
    [picts] 在4名皮克特人集結前，依序打出戰鬥1、2、3、4、5。
   *[camelot] 在這裡抽2張白牌，或攻打投石車。
}
glossary-camelot =
    第十二輛投石車一到，遊戲就輸了。{ $short ->
        [yes] { "" }
       *[no] 手牌有12張或更多時，不能在這裡抽牌。
    }
    攻打投石車時，棄任意張戰鬥牌，再擲八面骰。牌的總點數更大，就摧毀一輛；否則失去1點生命。總點數達到9必勝。
glossary-combat =
    每次行動出一張戰鬥牌，順序不限。各組的點數不能相同。
    { $short ->
        [yes] 黑牌格先滿，任務失敗；你們的格子先滿，則比較總點數。
       *[no] 任何一方填滿格子，就比較總點數，即使你們的牌型還沒湊齊。
    }騎士的總點數必須更大，平手算輸。
glossary-excalibur = 在這裡每暗棄一張牌，劍就向你們靠近1步。每張王者之劍黑牌會把它拉遠1步。劍起初在水中央，離兩岸各5步。
glossary-grail = 聖杯牌從一端填起，絕望從另一端填起。格子填滿後，新來的牌會與對方最近的一張牌一同棄掉，空出一格。
glossary-war = 每次行動出一張牌，在場的任何騎士都可以接著出。打出最後一張立即獲勝，第四名敵兵出現則立即戰敗。
glossary-leaving = { $solo ->
    [yes] 你一離開，在這裡出的牌就會棄掉，黑牌則保留。
   *[no] 參加的騎士人數不限。{ $place ->
        [excalibur] 騎士離開後，劍停在原處。
       *[other] { $short ->
            [yes] 最後一人離開時，這裡的白牌會棄掉。
           *[no] 騎士離開後，牌仍然保留。
        }
    }
}{ $place ->
    [lancelot] 無論成敗，之後都由巨龍取代。
    [dragon] 蘭斯洛特任務結束後開放，只進行一次。
   *[other] { $restarts ->
        [yes] 無論成敗，任務都會重新開始。
       *[no] 此任務只進行一次。
    }
}
glossary-victory = 成功：{ $swords }把白劍。{ $solo ->
    [yes] 在場騎士獲得{ $life }點生命和{ $cards }張牌。
   *[no] 在場騎士各獲得{ $life }點生命，並分配{ $cards }張牌。
}{ $relic ->
    [none] { "" }
   *[other] 完成最後一步的人獲得{ relic-in-sentence }。
}
glossary-defeat = 失敗：{ $swords }把黑劍{ $engines ->
    [0] { "" }
   *[other] 和{ $engines }輛投石車
}。在場騎士各失去{ $life }點生命。{ $relic ->
    [none] { "" }
   *[other] 聖物永遠消失。
}

## White cards

white-name = { $card ->
    [fight-1] 戰鬥1
    [fight-2] 戰鬥2
    [fight-3] 戰鬥3
    [fight-4] 戰鬥4
    [fight-5] 戰鬥5
    [grail] 聖杯牌
    [merlin] 梅林
    [clairvoyance] 千里眼
    [convocation] 召集
    [fate] 命運
    [heroism] 英勇
    [lady-of-the-lake] 湖中女神
    [messenger] 信使
    [piety] 虔誠
   *[reinforcements] 援軍
}
glossary-white-gist = { $card ->
    [grail] 在聖杯任務中佔一格。
    [merlin] { $short ->
        [yes] 撤銷上一張黑牌，僅限普通牌。
       *[no] 移除一輛投石車、一名敵兵，或某個任務最新的普通黑牌。
    }
    [clairvoyance] 查看牌庫頂的5張黑牌，依任意順序放回。
    [convocation] 騎士可以免費回城。卡美洛有幾名騎士，就抽幾張牌來分。
    [fate] 每名騎士抽1張牌。叛徒可以改用它主動現身。
    [heroism] 一個任務多給1把劍：成功給白劍，失敗給黑劍。
    [lady-of-the-lake] 把王者之劍拉近1步。若該任務已結束，獲得2點生命。
    [messenger] 把1到3張手牌交給任何一名騎士。
    [piety] 獲得3點生命，或讓其他騎士各獲得1點。
    [reinforcements] 抽4張牌，或讓其他騎士各抽1張。
   *[fight] 在對決、戰爭或攻打投石車時算{ $value }點。
}
glossary-white = { $card ->
    [merlin] { $short ->
        [yes] 它會撤回那張牌、它帶來的敵兵，或王者之劍的那一步。若那張牌已結束任務、變成投石車或移除了聖杯牌，就來不及了。
       *[no] 它不能移動王者之劍，也不能移除荒蕪等特殊牌。
    }
        湊齊三張梅林（可以來自不同的人），就能在特殊黑牌剛抽出時將其抵消。這不佔行動，在誰的回合都可以。
    [convocation] 原本就在卡美洛的騎士也算在內。回城視為離開所在的任務。
    [fate] 若叛徒現身，每名騎士改為棄2張牌，不抽牌，也不放劍。
    [heroism] 效果持續到該任務下一次結束，即使所有人都離開也不消失。
    [lady-of-the-lake] 若因此贏下任務，無論你在哪裡都獲得王者之劍。只有在場的騎士獲得生命和牌。
    [messenger] 牌面朝下送出，不限距離，對方不用還牌。
    [piety] 生命不會超過6點。
   *[other] { "" }
}
glossary-kind = { $special ->
    [yes] 特殊
   *[no] 普通
}{ $white ->
    [yes] 白
   *[no] 黑
}牌 · 共{ $copies }張

## Black cards

black-name = { $card ->
    [black-knight] 黑騎士{ $value }
    [lancelot] 蘭斯洛特{ $value }
    [dragon] 巨龍{ $value }
    [excalibur] 王者之劍
    [despair] 絕望
    [saxons] 撒克遜人
    [picts] 皮克特人
    [mercenaries] 傭兵
    [desolation] 荒蕪
    [dark-forest] 黑暗森林
    [guinevere] 關妮薇
    [mists-of-avalon] 阿瓦隆迷霧
    [mordred] 莫德雷德
    [vivien] 薇薇安
   *[morgan] 摩根
}
glossary-black-gist = { $card ->
    [black-knight] 黑騎士的總點數加{ $value }。
    [lancelot] 蘭斯洛特的總點數加{ $value }。
    [dragon] 巨龍的總點數加{ $value }。
    [excalibur] 王者之劍向邪惡一方漂去1步。
    [despair] 在聖杯任務中佔一格；若格子已滿，則移除一張聖杯牌。
    [saxons] 一名撒克遜人登陸。滿四名即戰敗。
    [picts] 一名皮克特人來襲。滿四名即戰敗。
    [mercenaries] 抽牌者選一場戰爭，增加一名敵兵。
    [morgan-1] 一人自願棄3張牌，否則每名騎士棄1張。
    [morgan-2] 此牌若未被抵消，就再抽三張黑牌，且那三張無法抵消。
    [morgan-3] 增加兩輛投石車。
    [morgan-4] 每名騎士失去1點生命。
    [morgan-5] 一人自願失去2點生命，否則每名騎士棄1張牌。
    [desolation] { $short ->
        [yes] 視同絕望，但單張梅林無法撤銷。
       *[no] 從任務中移除一張聖杯牌，並佔據一格。
    }
    [dark-forest] 騎士贏下一個任務之前，不能出聖杯牌。
    [guinevere] 所有騎士返回卡美洛，本回合結束。
    [mists-of-avalon] 從現在起，每次任務失敗都多放1把黑劍。
    [mordred] 一場戰爭最後需要多出一張戰鬥5。
   *[vivien] 騎士贏下一個任務之前，不能出梅林。
}
glossary-black-combat = 抽牌者可以明置或暗置此牌。選擇暗置的騎士抽1張白牌。
glossary-black-two-sided = 用於蘭斯洛特時算{ $lancelot }點，用於巨龍時算{ $dragon }點。
glossary-black-late = { place-in-sentence }結束後，此牌改為增加一輛投石車。
glossary-black = { $card ->
    [morgan-5] 自願者至少要有2點生命，可以全部獻出。
    [desolation] 放上之後，只有聖杯牌能移除它。
    [guinevere] { $short ->
        [yes] 凡是有騎士離開的任務，
       *[no] 單人任務上的
    }白牌都會棄掉。抽牌者不能執行英雄行動。
    [mordred] 由抽牌者選擇哪場戰爭。戰爭結束時，莫德雷德離開。
   *[other] { "" }
}
glossary-black-special = 剛抽出時，可以用三張梅林或王者之劍抵消。

## Knights

knight-name = { $knight ->
    [arthur] 亞瑟王
    [galahad] 加拉哈德爵士
    [gawain] 高文爵士
    [kay] 凱爵士
    [palamedes] 帕拉米德爵士
    [percival] 派西維爾爵士
    [tristan] 崔斯坦爵士
   *[squire] 侍從
}
glossary-knight-gist = { $knight ->
    [arthur] 每回合一次，可以免費與任一騎士換一張牌。
    [galahad] 每回合一次，可以免費打出一張特殊白牌。
    [gawain] 在卡美洛抽3張牌，而不是2張。
    [kay] 對決亮牌後，或攻打投石車擲骰後，可以追加一張戰鬥牌。
    [palamedes] 每當所在的任務成功，多獲得1點生命。
    [percival] 選擇厄運前，可以偷看牌庫頂的黑牌。
    [tristan] 可以免費離開卡美洛。
   *[squire] 暫無能力，任務成功後才能受封為騎士。
}
glossary-knight = { $knight ->
    [arthur] 雙方各自暗選一張牌，對方不能拒絕。可以在英雄行動之前、之間或之後進行。
    [galahad] 你仍須執行一次英雄行動，且不能再打特殊牌。
    [kay] 你必須身在該任務，或親自攻打那輛投石車。這張牌不佔格子，也不必成組。戰爭不算對決。
    [gawain] 其他方式抽牌不會多抽。
    [palamedes] 生命不會超過6點。
    [percival] 若選了別的厄運，那張牌留在牌庫頂。
    [tristan] 你仍須執行一次英雄行動，且不能再移動。
   *[squire] 每次任務成功，在場的一名侍從受封，隨機成為一位尚未登場的騎士。
}

## Relics

relic-name = { $relic ->
    [excalibur] 王者之劍
    [grail] 聖杯
   *[armor] 蘭斯洛特的盔甲
}
relic-in-sentence = { $relic ->
    [excalibur] 王者之劍
    [grail] 聖杯
   *[armor] 蘭斯洛特的盔甲
}
glossary-relic-gist = { $relic ->
    [excalibur] 你對決和攻打投石車時加1點。捨棄它可以抵消一張黑牌。
    [grail] 限用一次：讓任一生命為0的騎士恢復到4點。
   *[armor] 抽黑牌時看2張，由你選哪張生效。
}
glossary-relic = { $relic ->
    [excalibur] 任何黑牌剛抽出時都能抵消，在誰的回合都可以。
    [grail] 它也能救持有者本人，但救不了為贏得它而耗盡生命的人。
   *[armor] 另一張壓到牌庫底，不給其他人看。
}此聖物不能轉讓。持有者{ $relic ->
    [armor] 陣亡時即失去，但暴露的叛徒可以保留。
   *[other] 陣亡或暴露時即失去。
}

## Loyalties

glossary-loyalty-name = { $loyalty ->
    [traitor] 叛徒
   *[loyal] 忠誠
}
glossary-loyalty-gist = { $loyalty ->
    [traitor] 卡美洛淪陷，你獨自獲勝。假意出力，藏好身分。
   *[loyal] 守住卡美洛，你們一起獲勝。多出力，留意旁人。
}
glossary-loyalty = 叛徒最多一名，也可能沒有。若叛徒到最後仍活著且未暴露，2把白劍會變黑。

## Setting up

camelot-short = 卡美洛
camelot-summary = 卡美洛 · { player-count } · { $swords }把劍
camelot-setup-title = 卡美洛陰影開局設定
camelot-setup-start = { $count }名騎士，出發
camelot-setup-options = 本局設定
camelot-setup-more = 更多選項
camelot-setup-guided = 新手局
camelot-setup-guided-note = 第一輪邊玩邊在版圖上學規則。
camelot-setup-traitor = 有叛徒嗎？
camelot-setup-traitor-name = { $variant ->
    [no-traitor] 沒有
    [traitor-among-us] 多半有
   *[usual] 也許有
}
camelot-setup-traitor-note = { $traitors ->
    [0] 入門玩法：人人忠誠，也不能指控。
   *[other] 有叛徒的機率是{ $percent }%。
}
camelot-setup-late = 稍後才看身分
camelot-setup-late-note = 三人遊戲到第六把劍才看身分，開局會輕鬆一些。
camelot-setup-short = 簡版規則
camelot-setup-short-note = 許多玩家入門時用的規則摘要。有九處不同，詳見「說明」。
camelot-setup-squires = 侍從
camelot-setup-squires-note = 給老手加點難度：侍從要親歷一次任務成功，才能獲得能力。
camelot-setup-youngest = 年紀最小的玩家
camelot-setup-youngest-random = 隨機選擇
camelot-setup-youngest-note = 亞瑟王先行動。若沒人抽到亞瑟王，則由年紀最小的先行動。
intro-title = 你們的騎士團
intro-note = 每位騎士都有一項公開的能力。{ $name }先行動。
intro-begin = 發牌

## Looking in private

loyalty-card-note = 別讓其他人看到螢幕。
loyalty-card-hold = 按住查看身分
loyalty-card-then = 先別傳裝置，接下來看你的手牌。
loyalty-card-advice = { $loyalty ->
    [traitor] 卡美洛淪陷，你獨自獲勝。假意出力，伺機浪費，藏好身分。
   *[loyal] 守住卡美洛，你們一起獲勝。多出力，提防假裝幫忙的騎士。
}
loyalty-card-unknown = { $possible ->
    [yes] 放下第六把劍時，你才會知道自己的身分。
   *[no] 本局人人忠誠。
}
peek-title = 查看你的身分
peek-hold = 按住預見下一張黑牌
peek-black = 你看過的黑牌：{ $cards }。

## Beside the board

camelot-table-log = 對局紀錄
camelot-table-hold = { $black ->
    [yes] 按住私下查看
   *[no] 按住開啟手牌
}
play-hold = 按住出牌
play-open = 出牌
camelot-table-tips = 新手提示
camelot-table-redeal-text = 本局將結束，原班玩家重新開始。
go-back = 返回
join-title = 有人來晚了？
join-note = 新玩家坐在{ $name }左手邊，領取一位新騎士和五張牌。
join-full = 已經坐滿了。
join-seat = 讓{ $name }入座
join-ask = 讓{ $name }入座？
join-ask-text = 對方將獲得一名騎士，在兩個回合之間加入，直到本局結束。這一步無法復原。
join-waiting = { $name }將在本回合結束後加入。
task-lay = 在圓桌上放一張牌
task-evil = 先選擇一種厄運
task-heroic = { $ride ->
    [yes] 執行一次行動。點選地點即可前往。
   *[no] 執行一次行動。
}
task-acted = { $again ->
    [yes] 結束回合，或付1點生命再行動一次。
   *[no] 結束回合。
}
task-dying = 你的生命為0。沒有聖杯的話，回合結束時就會陣亡。
task-place = 把黑牌放到{ place-in-sentence }
task-armor = 從兩張黑牌中選一張
task-discard = 棄{ $count }張牌
task-trade = 給{ $name }一張牌，換回一張
task-kay = { $white }點對{ $die ->
    [yes] 骰子的{ $black }點
   *[no] 邪惡的{ $black }點
}。{ $won ->
    [yes] 你贏了！
   *[no] 追加戰鬥牌嗎？
}
window-combat = 這個任務的戰鬥牌。只有{ $name }能按住自己的名字查看點數。
window-note = { $merlins ->
    [yes] { $enough ->
        [yes] 梅林已經夠了。點一個名字可以收回。
       *[no] 三張梅林可以抵消它。按住下方你的名字放一張。沒有卻去試，大家會看到。
    }
   *[no] 王者之劍可以抵消它。
}
window-name = { $name }：放一張梅林。已放{ $count }張
window-ask = { $name }的梅林
window-ask-text = 湊滿三張才會用掉。如果你沒有，全桌會看到你試過。
window-lay = 放一張梅林
ask-spend = { $name }，用掉哪三張梅林？
ask-war = { $name }，請選一場戰爭
ask-volunteer = 誰願為摩根{ $cards ->
    [yes] 棄3張牌
   *[no] 失去2點生命
}？
ask-volunteer-note = 若無人自願，每名騎士棄一張牌。
ask-convocation = 誰要返回卡美洛？
ask-convocation-note = 之後按卡美洛的人數抽牌，在場的人一起分。{ $short ->
    [yes] 無人留守的任務
   *[no] 騎士離開的單人任務
}會失去白牌。
ask-taunt = { $name }，你要嘲弄誰？
ask-taunt-note = 對方隨機失去一張牌。
ask-evil = { $name }，為邪惡效力吧
ask-rescue = { $name }，要用聖杯嗎？
ask-rescue-note = 聖杯能讓一名瀕死的騎士恢復到4點生命，用後消失。不用的話，騎士就會陣亡。
ask-knighting = 哪位侍從受封？
ask-share = { $card }給誰？
share-agree = { $left ->
    [0] 就這樣分
   *[other] 還有{ $left }張未分
}
share-refused = { $names }希望分得更公平。
ask-accuse = { $name }，你要指控誰？
ride-title = { $name } → { $place }
ride-and-end = 前往並結束回合
ride-only = 只前往
ride-free = 免費前往
pass-window = { $enough ->
    [yes] 用掉三張梅林
   *[no] 讓它生效
}
pass-volunteer = 沒有人
pass-convocation = 沒有別人了
pass-kay = { $won ->
    [yes] 收下勝利
   *[no] 不追加
}
pass-rescue = 留著聖杯

## In the hand

hand-cover = 蓋上手牌
hand-empty = 你沒有手牌。
hand-copies = ×{ $count }
hand-new = 新
hand-explain = { $held ->
    [yes] 把手指滑到牌上查看說明。
   *[no] 點選一張牌查看說明。
}
hand-power = 使用能力：這次免費
page-peeked = 下一張：{ $card }
page-armor = 讓哪張牌生效？
page-armor-note = 另一張壓到牌庫底，不公開。
page-place = 把這張牌放到對應任務上
page-place-note = 它將佔據邪惡的第{ $spot }格，共{ $spots }格。
page-order = 排列接下來的黑牌
page-order-note = 點一張牌，把它移到最上面。
order-place = { $number }. { $card }
page-lay = 亮出一張牌
page-lay-note = 每人亮一張，再一起分配。不妨拿出別人更用得上的牌。
page-give = 給{ $name }一張牌
page-give-note = 亞瑟王的交換：給出之後才能看到換來的牌。
page-received = 你收到了{ $name }的牌
page-discard-note = 沒人會看到你棄了什麼。
page-kay = 凱的追加牌
page-quest = 出哪張牌？
page-camelot-note = { $engines ->
    [0] 這裡可以打出特殊牌，或用三張相同的牌治療。
   *[other] 戰鬥牌可以攻擊投石車，也可以打出特殊牌。
}
page-siege-note = 選擇戰鬥牌，總點數要大於八面骰的點數。
page-send = 送牌給{ $name }
page-send-note = 一到三張，牌面朝下。
page-trade-with = { $card }給誰？
travel-note = { $lost ->
    [0] { "" }
   *[other] 離開會失去此任務上的{ $lost }張牌。
}
offer-accuse = 指控
offer-accuse-note = 每局一次。對方必須公開身分。
offer-trade = 交換這張牌
offer-trade-note = 免費：給一名騎士一張牌，換回一張。

## What a move will do

effect-late = 對應的任務已結束，改為增加一輛投石車。
move-paid = { $label }（−1生命）
move-draw-black = 抽一張黑牌
move-draw-black-note = { $armor ->
    [yes] 你有盔甲，可以看兩張、選一張。
   *[no] 多數會讓任務受挫，少數更糟。
}
move-engine = 增加一輛投石車
move-engine-note = { $last ->
    [yes] 這是最後一輛，加上就輸了。
   *[no] 將有{ $count }輛。滿{ $limit }輛卡美洛就淪陷。
}
move-life = 失去1點生命
move-life-note = { $left ->
    [0] 最後1點了：本回合結束時你會陣亡。
   *[other] 你將剩下{ $left }點。
}
move-peek = 偷看牌庫頂的黑牌
move-face-up = 明置
move-face-up-note = 所有人都能看到點數。
move-face-down = 暗置
move-face-down-note = 點數保密{ $draws ->
    [yes] ，你還能抽一張白牌。
   *[no] 。
}
move-war-note = 敵兵{ $warriors }/{ $limit }，已出{ $laid }張戰鬥牌。
move-hand-size = 有{ $count }張手牌。
move-draw = 抽{ $count }張白牌
move-draw-note = 在圓桌旁補充手牌。
move-fight = { $total ->
    [0] 攻打
   *[other] 以{ $total }點攻打
}
move-fight-note = { $odds ->
    [0] 這樣贏不了，輸了會失去1點生命。
    [8] 這樣必勝。
   *[other] 勝率為{ $odds }/8，輸了會失去1點生命。
}{ $kay ->
    [yes] 擲骰後你可以追加一張牌。
   *[no] { "" }
}
move-play = { $discards ->
    [yes] 棄掉{ $card }
   *[no] 打出{ $card }
}
move-heal = 用三張{ $card }治療
move-heal-note = { $paid ->
    [yes] 只能補回付出的生命：你仍是{ $life }點。
   *[no] 暗中棄掉它們，獲得1點生命。
}
move-accuse = 指控{ $name }
move-accuse-note = { $loyal ->
    [yes] 已證實忠誠。
   *[no] { "" }
}
move-end = 結束回合
move-sacrifice = { $name }：捨棄王者之劍
move-rescue = 救{ $name }
move-rescue-early = { $owner }：用聖杯救{ $name }
move-withdraw = 收回
move-spend = 用掉這三張
move-order = 放回牌庫
move-scatter = 全部隨機分
cards-lay = 亮出這張牌
cards-give = 給出這張牌
cards-add = 追加這張牌
cards-add-note = { $white }比{ $black }，{ $wins ->
    [yes] 能贏。
   *[no] 還是會輸。
}
cards-discard = { $count ->
    [0] 棄牌
    [1] 棄掉這張牌
   *[other] 棄掉這{ $count }張
}
place-needs = { $place ->
    [camelot] 抽牌，或攻打投石車。
    [black-knight] 兩對戰鬥牌：已出{ $laid }/{ $spots }。
    [lancelot] 三條加一對：已出{ $laid }/{ $spots }。
    [dragon] 三組三條：已出{ $laid }/{ $spots }。
    [excalibur] 任意牌：還差{ $steps }張。
    [grail] 聖杯牌：已出{ $laid }/{ $spots }。
   *[war] 下一張要出{ $card }。
}
place-company = { $needs }{ $names }在場。
place-threat = { $needs }再來{ $blows }張黑牌就可能{ $combat ->
    [yes] 結束。
   *[no] 失敗。
}
play-combat = { $left ->
    [0] 對決將結束，總點數為{ $total }。
   *[other] 總點數變為{ $total }，還要再出{ $left }張。
}
play-wins = 這張牌能贏下任務，獲得{ $swords }把白劍。
play-excalibur = 王者之劍靠近一步，還差{ $left }步。
play-cancels = 格子已滿，這張牌會移除一張黑牌。
play-builds = 之後還差{ $left }張。
play-builds-past-black = 之後還差{ $left }張，其中{ $black }張用來移除黑牌。
special-merlin = { $place ->
    [camelot] 移除一輛投石車。
    [saxons] 移除一名撒克遜人。
    [picts] 移除一名皮克特人。
    [excalibur] 撤回王者之劍的上一步。
    [grail] 移除最新的一張絕望。
   *[combat] 移除那裡最新的黑牌。
}
special-heroism = 成功可得{ $swords }把白劍，失敗也會多一把黑劍。
special-fate = 每名騎士抽一張牌
special-unmask = 以叛徒身分現身
special-unmask-note = 僅限叛徒。其他人各棄2張牌。
special-lady = 把王者之劍拉近一步
special-piety = 給其他騎士1點生命
special-piety-note = { $count ->
    [0] 現在沒有人能獲得生命。
   *[other] { $names }會獲得生命。
}
special-life = { $count ->
    [0] 打出，但沒有效果
   *[other] 獲得{ $count }點生命
}
special-life-note = { $dying ->
    [yes] 生命為0時，只有聖杯能救你。
   *[no] 生命上限是6點。
}
special-reinforcements = { $others ->
    [yes] 其他騎士各抽一張牌
   *[no] 抽4張牌
}
special-send = { $count ->
    [0] 送給{ $name }
   *[other] 送{ $count }張給{ $name }
}

## Asking first

danger-yes = 確定
danger-kills = 這會讓{ $name }的生命降到0，屆時只有聖杯能救命。
danger-may-kill = 如果不順利，{ $name }的生命會降到0。
danger-may-end = 這可能會結束遊戲。
danger-forfeits = 生命為0時，{ $name }分不到這個任務的{ $cards }張牌{ $relic ->
    [none] 。
   *[other] ，{ relic-in-sentence }也會遺失。
}{ $grail ->
    [yes] 可以先使用聖杯。
   *[no] { "" }
}
danger-accuse = 指控對了，得到一把白劍；錯了，一把白劍變黑。
danger-sacrifice = 黑牌會被抵消，王者之劍也將永遠消失。
danger-unmask = 所有人都會知道，你也不再有手牌、能力和英雄行動。
danger-kay-loses = 不加牌，這場戰鬥就輸了。這一步無法復原。
danger-keep-grail = 不用聖杯，就沒有什麼能救{ $names }。這一步無法復原。
undone-camelot = { $what ->
    [engine] 已取消{ $name }新增的投石車。
    [life] 已復原，{ $name }恢復1點生命。
    [ride] 已取消{ $name }的移動：{ $object }。
    [end] 已取消{ $name }的結束回合。
    [gift] 已復原，從{ $name }處收回{ $object }。
   *[choice] 已取消{ $name }的選擇。
}

## Why not

cannot-not-in-hand = 你沒有所需的牌。
cannot-card-count = { $exact ->
    [yes] 請正好選{ $most }張。
   *[no] 需要{ $fewest }到{ $most }張牌。
}
cannot-needs-fight = 需要戰鬥牌。
cannot-needs-grail = 此任務需要聖杯牌。
cannot-needs-next = 這場戰爭下一張要出{ $card }。
cannot-breaks-pattern = 與此任務的牌型不符。
cannot-empty-hand = { $name }沒有手牌。
cannot-occupied = { $name }已在那裡，該任務只限一人。
cannot-power-used = 本回合你已經用過能力了。
cannot-same-type = 你已經執行過這類行動了。
cannot-no-more = 你不能再行動了。
cannot-hand-full = 手牌達到12張時不能抽牌。
cannot-no-engine = 沒有投石車可打。
cannot-not-in-camelot = 只能在卡美洛進行。
cannot-not-on-quest = 請先移動到一個任務。
cannot-nothing-to-remove = 梅林沒有可移除的目標。
cannot-vivien = 薇薇安生效中，贏下任務前不能出梅林。
cannot-dark-forest = 黑暗森林生效中，贏下任務前不能出聖杯牌。
cannot-full-life = 你的生命已滿。
cannot-dying = 瀕死的騎士不能治療。
cannot-not-traitor = 只有已知自己是叛徒的騎士才可以。
cannot-no-traitor = 沒有叛徒可找。
cannot-too-early = 要等到有6輛投石車或6把劍。
cannot-accused = 你已用掉唯一一次指控。

## Seating them

add-computer = 加入電腦
computer-names = 齒輪 滴答 鉚釘 發條 陀螺 扳手 線軸 馬達 彈簧
computer-mark = 電腦玩家
computers-only = 至少要有一名真人玩家。
night-with-computers = 電腦玩家無法閉眼，所以每張角色牌會直接顯示該角色認識的人。
not-loaded = App 的一部分無法載入。遊戲已儲存，請檢查網路後重試。
not-loaded-retry = 重試
solo-open = { $black ->
    [yes] 查看
   *[no] 開啟手牌
}

leave-title = 有人要先走
leave-note = 可以讓電腦玩家接替。
leave-name = { $name }離開
leave-ask = 讓電腦接替{ $name }？
leave-text = 電腦將接手{ $name }持有和知道的一切。{ $name }回來後，可以在選單裡交還座位。
leave-yes = 接替
return-title = 有人回來了？
return-name = { $name }回來了
return-text = { $name }將從電腦手中接回座位，以及它持有和知道的一切。
return-yes = 交還座位
absent-title = { $name }回來了嗎？
absent-note = 剛才是電腦在替{ $name }玩。
absent-no = 繼續由電腦來玩
seat-change = { $left ->
    [yes] { $name }離開了，由電腦接替。
   *[no] { $name }回到了座位。
}
night-moved-to-cards = 電腦聽不到旁白，所以重新查看角色，每張牌會顯示它認識誰。

## Avalon

computer-pending = { $action ->
    [propose] { $name }擔任隊長
    [vote] 電腦玩家投票
    [quest] 正在打出最後的牌
    [shot] 匕首在電腦玩家手中
    [recruit] 電腦玩家將嘗試策反
    [give] { $name }要分發計謀牌
    [take] { $name }要拿一張計謀牌
    [choose] { $name }選擇任務
    [wield] { $name }持有王者之劍
    [trap] { $name }必須棄掉一張牌
    [check] { $name }要選一人進行陣營查驗
    [watch] { $name }要交出監視標記
   *[other] 電腦玩家正在決定
}
computer-go = { $action ->
    [propose] 聽聽提名
    [shot] 讓它刺殺
   *[other] 讓它選擇
}
computer-offer = 電腦可以使用「{ plot-name }」
computer-thinking = 思考中……
computer-propose-note = 大家可以先討論一下。
computer-shot-note = 每一次投票它都看在眼裡。
solo-reveal-prompt = 牌已出齊
solo-vote-prompt = 你贊成這支隊伍嗎？
fatal-vote-maybe-title = 把勝負押在這次投票上？
fatal-vote-maybe-text = 這是最後一次提名。如果贊成的電腦玩家不夠多，壞人就獲勝。
fatal-vote-maybe-yes = 確認投票

talk-title = 桌上發言
talk-heard = 說過的話
talk-hint = { $open ->
    [yes] 點這裡提問、指認或辯解。
   *[no] 點這裡看說過的話。
}
talk-speaker = 誰發言？
talk-subject = 說誰？
talk-which-quest = 說哪個任務？
talk-ask-report = { $name }可以說出{ $target }的查驗結果：
talk-report = 我查驗{ $name }，是{ $side ->
    [good] 好人
   *[evil] 壞人
}。
talk-hearsay = { $by }說{ $name }是{ $side ->
    [good] 好人
   *[evil] 壞人
}。
talk-changed = { $backs ->
    [yes] 我改變主意了，投贊成。
   *[no] 我改變主意了，投反對。
}
talk-voted = { $approved ->
    [yes] 那支隊伍我投了贊成。
   *[no] 那支隊伍我投了反對。
}
talk-percival = 我是派西維爾。
talk-why = { $name }，為什麼？
talk-whom = { $name }，你懷疑誰？
talk-no-suspect = 我還沒有懷疑的人。
talk-suspect = 我懷疑{ $name }。
talk-quest = { $says ->
    [come] 快來幫忙打{ place-in-sentence }。
    [finish] { place-in-sentence }我能搞定。
    [leave] { place-in-sentence }留給我。
    [coming] 輪到我就去{ place-in-sentence }。
   *[cannot] { place-in-sentence }我現在幫不上忙。
}
strength-setting = 電腦程度
strength-name = { $strength ->
    [easy] 簡單
    [hard] 困難
   *[normal] 普通
}
voice-agree = { $voice ->
    [steady] 可以，我贊成。
    [fussy] 據我計算，贊成。
    [blunt] 好，同意。
    [cheerful] 太好了！贊成！
    [nervous] 呃……贊成吧。
    [grand] 本座准了。
   *[plain] 我贊成。
}
voice-agree-again = { $voice ->
    [steady] 我看可行。
    [fussy] 核對無誤。
    [blunt] 快點，過了。
    [cheerful] 算我一票！
    [nervous] 應該……沒事吧？
    [grand] 便依此議。
   *[plain] 我同意。
}
voice-disagree = { $voice ->
    [steady] 我得反對。
    [fussy] 這不合理，反對。
    [blunt] 免談。
    [cheerful] 抱歉啦，這次不行！
    [nervous] 哎呀，還是不要吧。
    [grand] 本座不准。
   *[plain] 我反對。
}
voice-disagree-again = { $voice ->
    [steady] 這次不行。
    [fussy] 請記下我的異議。
    [blunt] 胡鬧，不行。
    [cheerful] 我們換個辦法吧！
    [nervous] 我害怕，不要。
    [grand] 有本座在，休想！
   *[plain] 我不同意。
}
voice-accuse = { $voice ->
    [steady] 我在留意{ $name }。
    [fussy] 數據指向{ $name }。
    [blunt] 就是{ $name }，超明顯。
    [cheerful] 不想這麼說，可是……{ $name }？
    [nervous] 我有點怕{ $name }。
    [grand] { $name }，你這惡徒！
   *[plain] { $name }是壞人。
}
voice-trust = { $voice ->
    [steady] { $name }看來可靠。
    [fussy] 目前{ $name }核對無誤。
    [blunt] { $name }沒問題。
    [cheerful] 我超喜歡{ $name }！
    [nervous] 跟著{ $name }我比較安心。
    [grand] 本座為{ $name }作保。
   *[plain] 我信任{ $name }。
}
voice-deny = { $voice ->
    [steady] 真的不是我。
    [fussy] 請複核，不是我。
    [blunt] 不是我，下一個。
    [cheerful] 我？怎麼可能啦！
    [nervous] 不是我，我發誓！
    [grand] 以名譽起誓，絕非本座！
   *[plain] 不是我。
}
voice-offer = { $voice ->
    [steady] 可以派我去。
    [fussy] 照理說該我去。
    [blunt] 帶我就對了。
    [cheerful] 選我選我！
    [nervous] 我能去嗎？不麻煩的話。
    [grand] 此行非本座不可。
   *[plain] 帶我去。
}
voice-believe = { $voice ->
    [steady] 我信你的話。
    [fussy] 和我的紀錄對得上。
    [blunt] 好吧。
    [cheerful] 哈，我就知道！
    [nervous] 希望你是對的。
    [grand] 本座信你的名譽。
   *[plain] 我相信你。
}
voice-doubt = { $voice ->
    [steady] 我可沒那麼肯定。
    [fussy] 我的紀錄可不是這樣。
    [blunt] 我不吃這一套。
    [cheerful] 你真好，不過嘛……
    [nervous] 真希望我能相信。
    [grand] 不過是漂亮話罷了。
   *[plain] 我不太信。
}
talk-line = { $name }：「{ $words }」
talk-kept = { $name }沒有使用「{ plot-name }」。
talk-reason = { $fact ->
    [last] 這是最後一次提名了。
    [on-team] 這支隊伍裡有我。
    [left-out] 這支隊伍裡沒有我。
    [proven] 這隊沿用了任務{ $quest }成功時的班底。
    [clean] 隊裡其他人都沒參加過失敗的任務。
    [avoids] 這隊沒帶{ $name }，那人參加過失敗的任務{ $quest }。
    [failed] { $name }參加的任務{ $quest }失敗了。
    [led] 搞砸任務{ $quest }的隊伍是{ $name }組的。
    [backed] { $name }贊成過搞砸任務{ $quest }的隊伍。
    [opposed] { $name }反對過搞砸任務{ $quest }的隊伍。
    [succeeded] { $name }參加的任務{ $quest }成功了。
    [untested] { $name }還沒參加過任務。
    [unmasked] { $name }是揭露者。
    [accused-me] { $name }說我是壞人，但我不是。
    [contradicted] { $name }前後說法不一。
    [doubtful-percival] 我不信{ $name }是派西維爾。
    [percival] 只有{ $name }自稱派西維爾。
   *[pleaded] { $name }說得有道理。
}
talk-early = { $turn ->
    [0] 現在還沒什麼線索。
    [1] 還沒有任務可供參考。
   *[other] 總得先邁出第一步。
}
talk-hunch = { $turn ->
    [0] 就當是直覺吧。
    [1] 只是一種感覺。
   *[other] 我拿不出證據。
}
aside-more = +{ $count }

report-title = { $name }告訴大家
report-side = 「{ $name }向我出示的是{ $side ->
    [good] 好人
   *[evil] 壞人
}。」
report-card = { $first ->
    [yes] 「{ $name }出的是{ $card }牌。」
   *[no] 「{ $name }的牌是{ $card }。」
}
report-nothing = 「這個我先保密。」
report-note = { $name }可能在說謊。

## Camelot

computer-task = 是電腦玩家
computers-deciding = 由電腦玩家決定
computer-let-play = 讓{ $name }行動
intent-quest = { $aim ->
    [undertake] { place-in-sentence }交給我。
    [save] { place-in-sentence }快輸了，我來撐住。
    [finish] { place-in-sentence }就快贏了。
   *[press-on] 我繼續打{ place-in-sentence }。
}
intent-join = 我去幫{ $name }打{ place-in-sentence }。
intent-plain = { $aim ->
    [gather] 我需要更多牌。
    [defend] 我來對付投石車。
    [recover] 我得恢復一下體力。
    [avoid] 總比抽黑牌好。
   *[spare] 代價我來付，你們就不用了。
}
intent-cancel = { $lacking ->
    [0] 我們抵消這張牌吧。
   *[other] 我們抵消這張牌吧。還差{ $lacking }張梅林，誰有？
}
intent-accuse = { $grounds ->
    [hid] { $name }暗置過牌，後來那裡翻出了大牌。
    [accused] { $name }指控過忠誠騎士。
    [engine] { $name }偏在最危急的時候加了投石車。
    [feeble] { $name }拿根本不夠的點數去打投石車。
    [hearsay] 我聽到有人懷疑{ $name }。
   *[idle] { $name }好多回合都沒出過力了。
}

## The beginners' aid

aid-setting = 新手輔助
aid-setting-note = 在阿瓦隆中，只提示任務結果能證明的事。
aid-title = 可以確定的事
aid-nothing = 還什麼都不能確定：壞人也可以出成功牌。
aid-side = { $side ->
    [evil] { $count ->
        [1] { $names }是壞人。
       *[other] { $names }都是壞人。
    }
   *[good] { $count ->
        [1] { $names }是好人。
       *[other] { $names }都是好人。
    }
}
aid-at-least = { $names }中至少有{ $count }個壞人。
aid-were-evil = 任務{ $quest }時（蘭斯洛特最近一次轉換之前），{ $names }中至少有{ $count }個壞人。

announcements-switch = { $on ->
    [yes] 關閉旁白
   *[no] 開啟旁白
}
sound-setting = 遊戲中的聲音
sound-level = { $level ->
    [all] 全部
    [great] 重要時刻
   *[none] 靜音
}

say-opening = 卡美洛被黑暗籠罩。誰來挺身而出？
say-arthur = 亞瑟王，可以和任何騎士交換一張牌。
say-galahad = 純潔的加拉哈德，可以免費打出一張特殊牌。
say-gawain = 高文爵士，在卡美洛可以多抽一張牌。
say-kay = 勇敢的凱爵士，可以在戰鬥的最後追加一張牌。
say-palamedes = 帕拉米德爵士，每次參與獲勝，都多得一點生命。
say-percival = 派西維爾爵士，可以預見下一張黑牌。
say-tristan = 崔斯坦爵士，離開卡美洛不消耗行動。
say-squire = 年輕的侍從，還在等待成名的機會。
say-name-arthur = 偉大的亞瑟王
say-name-galahad = 加拉哈德爵士
say-name-gawain = 高文爵士
say-name-kay = 勇敢的凱爵士
say-name-palamedes = 帕拉米德爵士
say-name-percival = 派西維爾爵士
say-name-tristan = 崔斯坦爵士
say-name-squire = 年輕的侍從
say-rides-camelot = 回到了卡美洛。
say-rides-black-knight = 出發去挑戰黑騎士。
say-rides-lancelot = 前去挑戰蘭斯洛特。
say-rides-dragon = 前去迎戰巨龍。
say-rides-excalibur = 前去尋找王者之劍。
say-rides-grail = 出發去尋找聖杯。
say-rides-saxons = 前去迎戰撒克遜人。
say-rides-picts = 前去迎戰皮克特人。
say-draws = 正在積蓄力量。
say-strikes = 發起了攻擊。
say-holds-line = 擋住了敵人。
say-nears-grail = 離聖杯更近了一步。
say-pulls = 伸手去拿王者之劍。
say-attacks = 攻擊敵人的投石車。
say-plays-special = 打出了一張特殊牌。
say-heals = 停下來休息。
say-accuses = 提出了指控！

say-morgan = 摩根施展了魔法。
say-desolation = 大地一片荒蕪。
say-dark-forest = 前方的黑暗森林擋住了去路。
say-guinevere = 關妮薇召喚騎士們回城。
say-mists = 阿瓦隆升起了迷霧。
say-mordred = 莫德雷德率軍出征。
say-vivien = 梅林被薇薇安迷住了。
say-merlin-cancels = 梅林破解了魔法！
say-excalibur-cancels = 王者之劍擋住了攻擊！

say-black-knight-won = 我們打敗了黑騎士！
say-black-knight-lost = 黑騎士贏得了勝利。
say-lancelot-won = 蘭斯洛特交出了盔甲！
say-lancelot-lost = 我們失去了蘭斯洛特的盔甲。
say-dragon-won = 巨龍被消滅了！
say-dragon-lost = 巨龍燒毀了大地。
say-excalibur-won = 王者之劍從湖中升起！
say-excalibur-lost = 王者之劍永遠沉入了湖底。
say-grail-won = 我們找到了聖杯！
say-grail-lost = 我們永遠失去了聖杯。
say-saxons-won = 撒克遜人被擊退了！
say-saxons-lost = 撒克遜人佔領了海岸。
say-picts-won = 皮克特人逃走了！
say-picts-lost = 皮克特人佔領了北方。

say-unmasked = 有人背叛！叛徒露出了真面目。
say-false-charge = 指控錯誤。這位騎士是忠誠的。
say-death = 有一位騎士倒下了。
say-taunt = 叛徒正在嘲笑騎士們。
say-count-swords = 遊戲結束了，讓我們看看結果。

say-end-saved = 暗影散去，卡美洛得救了！
say-end-betrayed = 最後關頭遭到背叛！卡美洛淪陷了。
say-end-swords = 邪惡的力量佔領了圓桌。卡美洛淪陷了。
say-end-engines = 城牆被攻破，卡美洛淪陷了。
say-end-dead = 忠誠的騎士全部倒下。卡美洛淪陷了。

say-sound-check = 各位朋友，請聽我說！如果大家都聽得清，我們就可以開始了。
say-hold = 收起大拇指，閉上眼睛。請稍等片刻。
say-resume = 收起大拇指，閉上眼睛。這一步我們重新來。

say-dusk = 所有人收起大拇指，閉上眼睛。夜幕降臨卡美洛。
say-fists = 一隻手握拳，放在桌上，不要動。
say-dawn = 天亮了。所有人請睜眼，不要相信任何人。

say-oberon-sleeps = 奧伯倫，你獨自行動，不要睜眼。
say-mordred-hides = 莫德雷德，連梅林也看不見你。不要豎起大拇指。
say-sorcerer-hides = 邪惡法師，請繼續隱藏。不要睜眼，也不要豎起大拇指。
say-rogue-hides = 邪惡遊俠，請繼續隱藏。不要睜眼，也不要豎起大拇指。
say-wraith-hides = 幽靈，請繼續隱藏。不要睜眼，也不要豎起大拇指。
say-hitberon-waits = 希特伯倫，不要睜眼，請等我叫你。
say-trickster-may = 騙徒，如果你是隊長，可以不豎起大拇指。
say-trickster-chose = 騙徒，如果你選擇了裝成好人，就不要豎起大拇指。

say-evil-thumbs = 所有壞人，不要睜眼，請豎起大拇指。
say-other-evil-thumbs = 其他所有壞人，不要睜眼，請豎起大拇指。
say-oberon-too = 奧伯倫，你也一樣。
say-merlin-thumb = 梅林，不要睜眼，請豎起大拇指。
say-morgana-thumb = 莫甘娜，不要睜眼，請豎起大拇指。
say-morgana-too = 莫甘娜，你要冒充梅林，也請豎起大拇指。
say-leader-thumb = 第一位隊長，如果你是壞人，請豎起大拇指。
say-troublemaker-too = 搗亂者，如果你是隊長，請豎起大拇指。
say-lancelot-thumb = 邪惡蘭斯洛特，不要睜眼，請豎起大拇指。
say-lancelot-too = 邪惡蘭斯洛特，你也一樣。
say-untrustworthy-thumb = 不可信的僕人，不要睜眼，請豎起大拇指。
say-assassin-thumb = 刺客，不要睜眼，請豎起大拇指。
say-dagger-thumb = 持有匕首的人，不要睜眼，請豎起大拇指。
say-oberon-thumb = 奧伯倫，不要睜眼，請豎起大拇指。
say-trickster-thumb = 騙徒，不要睜眼，請豎起大拇指。
say-lunatic-thumb = 瘋子，不要睜眼，請豎起大拇指。
say-brute-thumb = 野蠻人，不要睜眼，請豎起大拇指。
say-revealer-thumb = 揭露者，不要睜眼，請豎起大拇指。
say-sorcerer-thumb = 邪惡法師，不要睜眼，請豎起大拇指。
say-messenger-thumb = 請邪惡信使不要睜眼，豎起大拇指。
say-minion-thumb = 所有爪牙，不要睜眼，請豎起大拇指。
say-hitberon-thumb = 希特伯倫，不要睜眼，請豎起大拇指。
say-hitberon-too = 希特伯倫，你也一樣。
say-lancelots-thumbs = 正義蘭斯洛特和邪惡蘭斯洛特，不要睜眼，請豎起大拇指。
say-junior-thumb = 新手信使，不要睜眼，請豎起大拇指。

say-evil-wakes = 所有壞人，請睜眼，互相確認。
say-other-evil-wakes = 其他所有壞人，請睜眼，互相確認。
say-merlin-wakes = 梅林，請睜眼，認清你的敵人。
say-percival-wakes = 派西維爾，請睜眼，仔細看清楚。
say-cleric-wakes = 請牧師睜眼，查看隊長的陣營。
say-lancelots-wake = 正義蘭斯洛特和邪惡蘭斯洛特，請睜眼。
say-untrustworthy-wakes = 不可信的僕人，請睜眼。
say-lovers-wake = 崔斯坦和伊索德，請睜眼。
say-guinevere-wakes = 關妮薇，請睜眼，仔細看清楚。
say-senior-wakes = 資深信使，請睜眼，仔細看清楚。

say-faces-1 = 你應該看到另外一個人睜開眼睛。
say-faces-2 = 你應該看到另外兩個人睜開眼睛。
say-faces-3 = 你應該看到另外三個人睜開眼睛。
say-thumbs-1 = 你應該看到一個大拇指。
say-thumbs-2 = 你應該看到兩個大拇指。
say-thumbs-3 = 你應該看到三個大拇指。
say-thumbs-4 = 你應該看到四個大拇指。
say-thumbs-5 = 你應該看到五個大拇指。
say-keep-looking = 睜著眼的人，請繼續看。

say-sleep = 現在，請閉上眼睛。
say-thumbs-down = 所有人收起大拇指。

## The narrator's controls

narrator-pause = 暫停
narrator-repeat = 重播
narrator-restart = 從頭來
narrator-stop = 停止
narrator-stopped = 點任一處繼續
narrator-stopped-note = 收起大拇指，閉上眼睛。這一段會重新開始。
narrator-pause-length = 睜眼認人的時間
narrator-seconds = { $seconds }秒
narrator-ambience = 夜風
narrator-ambience-note = 用輕柔的風聲蓋住衣袖的聲響。
narrator-count-to = 在心裡默數到{ $seconds }。

## Only ever said by the device's own voice, so these have no clips

device-voice-trial = 各位，請稍等。
device-voice-tap = 收起大拇指。繼續閉著眼，點一下螢幕。

## Avalon's night

night-title = 夜幕降臨
night-intro = 等大家都知道了自己的角色，旁白會告訴你們何時閉眼、誰可以睜眼。
night-choose-leader = 請先選出第一位隊長，牧師要查驗這位玩家。
night-advice = { $awake ->
    [yes] 調大音量，把手機放在桌子中央。
   *[no] 請調大音量。螢幕可能自動鎖定，請把「自動鎖定」設為3分鐘或更長。
}
night-checking-sound = 聽不到？請調大音量，看看是否接著耳機。
night-begin = 進入夜晚
night-sound-check = 試音
night-read = 自己朗讀
night-options = 選項
night-on-cards = 改為顯示在角色牌上
night-listen = 請聽旁白
night-read-title = 請大聲朗讀
night-read-note = 如果你也在玩，請用手遮擋視線，只看這些文字，叫到你時再抬頭。
night-use-voice = 使用語音
night-silent = 沒有聲音
night-silent-note = { $closed ->
    [yes] 旁白沒聲音了。請在大家抬頭前，先喊一聲「收起大拇指」。
   *[no] 先別閉眼：旁白無法在這台裝置上發聲。
}
night-english-voice = 改用英語旁白
night-try-again = 再試一次聲音
night-dawn = 天亮了
night-dawn-note = 看到了什麼，自己知道就好。只有睜眼的人數或大拇指的數目不對時才說出來，那樣所有人都要重新分配角色。
night-again = 再播一次
night-done = 開始第一個任務

sentence-more = { $first }{ $next }
whole-words = { "" }
player-count = { $count }人

## Everywhere

app-name = Round Table
home = 首頁
close = 關閉
cancel = 取消
continue-on = 繼續
done = 完成
undo = 復原
menu = 選單
help = 說明
export = 匯出
not-saving = 無法儲存：儲存空間已滿或被停用。可以繼續玩，但別關閉此頁面。
invite = 推薦給朋友
invite-code = 本 App 網址的 QR 碼
invite-note = { $local ->
    [yes] 這個網址只在本機有效。請用區域網路的網址開啟 App 再分享。
   *[no] 用手機相機掃描即可。你的對局和名字不會帶過去。
}
invite-send = 傳送連結
invite-copy = 複製連結
invite-copied = { $copied ->
    [yes] 已複製。
   *[no] 無法複製，請長按連結。
}
crash-title = 發生錯誤
crash-text = 遊戲已儲存到最後一步。
crash-unsaved = 儲存空間已滿或被停用，最後幾步沒有儲存。重新載入後會回到上一次儲存的位置。
crash-record = 儲存紀錄以回報問題
crash-secrets = 紀錄裡有玩家的名字和本局的所有秘密。遊戲結束前請勿開啟。
crash-reload = 重新載入並繼續

## Home

tagline = 一支手機，玩出信任與背叛
avalon = 阿瓦隆
avalon-blurb = 5–10人 · 約30分鐘
camelot = 卡美洛陰影
camelot-blurb = 3–7人 · 約90分鐘
which-game = 遊戲
resume = { $finished ->
    [yes] 查看上一局
   *[no] 繼續遊戲
}
saved-game = 已儲存的遊戲
narrator-only = 只用旁白
narrator-only-blurb = 配合實體卡牌玩阿瓦隆
how-to-play = 玩法介紹
settings = 設定
about = 關於
offline-preparing = 正在儲存離線版本……
offline-ready = 可以離線玩了
offline-failed = 無法儲存離線副本。
offline-lacks-voice = 可以離線遊玩，但沒有旁白語音。
update-waiting = 新版本已就緒。
update-now = 立即更新
unreadable = { $newer ->
    [yes] 有一份存檔來自較新的版本，會為你保留，更新後即可開啟。
   *[no] 有一份存檔無法開啟，已原樣保留。
}
discard = 刪除
discard-title = 刪除這份存檔？
discard-text = 除非已經匯出，否則再也找不回來。

## Players

players = 玩家
players-count = 人數
players-names = 輸入名字
regulars = 常客：點一下入座或離座
chairs-label = 座位依順時針排列。方向鍵可移動玩家。
chair-label = { $number }號座位：{ $name }
chairs-hint = 拖曳座位，或點兩個互換
chairs-swap = 再點一個即可互換
chairs-leave = 離座
namesake-choice = 哪一位{ $name }？
namesake-known = 常客{ $name }
namesake-new = 新來的
arms-name = { $colour }，{ $device }
arms-colour = { $colour ->
    [green] 綠色
    [gold] 金色
    [purple] 紫色
    [orange] 橘色
    [teal] 藍綠色
    [pink] 粉紅色
    [blue] 藍色
    [silver] 銀色
    [red] 紅色
   *[black] 黑色
}
arms-device = { $device ->
    [star] 星星
    [tower] 高塔
    [moon] 月亮
    [chevron] 山形
    [tree] 松樹
    [diamond] 菱形
    [key] 鑰匙
    [heart] 愛心
    [bolt] 閃電
    [ring] 圓環
    [waves] 波浪
   *[bell] 鈴鐺
}
players-note = 按座位順時針排列。不填名字就算訪客。
default-name = 玩家{ $number }
name-field = 玩家{ $number }的名字
move-up = 上移玩家{ $number }
move-down = 下移玩家{ $number }
remove-player = 移除玩家{ $number }
add-player = 新增玩家
setup-option-for = { $option }：{ $value }
paste-list = 貼上名單
paste-field = 每行一個名字，或用逗號分隔
paste-use = { $count ->
    [0] 使用這些名字
    [1] 使用這個名字
   *[other] 使用這{ $count }個名字
}
paste-replace = { $count ->
    [0] 只讓這些人入座
   *[other] 只讓這 { $count } 人入座
}
paste-add = 再加 { $count } 人
paste-hint = 不是玩家的，點一下移除。
paste-by-word = 每個詞都是一個名字
paste-too-many = 有{ $count }個名字，一桌坐不下這麼多人。
name-too-long = { $length }個字元太長了，最多{ $limit }個。
name-taken = 與玩家{ $number }同名了，加個字區分一下。
name-blocks = 請先修改玩家{ $number }的名字。
player-count-wrong = 這個遊戲需要{ $fewest }到{ $most }人，現在有{ $count }人。

## Settings

voting = 投票方式
voting-hands = 舉手表決
voting-ballot = 秘密投票
voting-note = { $secret ->
    [yes] 每次投票都輪流傳遞裝置，投完後公開所有人的票。比較慢。
   *[no] 倒數後所有人同時表決，再由一人輸入結果。
}
timer = 討論計時
timer-length = { $minutes ->
    [0] 關
   *[other] { $minutes }分鐘
}
timer-left = { $minutes }:{ $tens }{ $ones }
timer-over = 時間到

## Passing the device

pass-to = 請交給
tap-done = { $name }，請點「完成」
tap-done-note = 然後把裝置傳下去。
hold-again = 按住再看一次
hold-to-open = 按住開啟
not-me = 不是我
opened-before = { $name }，你的畫面之前被開啟過。如果不是你，請告訴大家。
hold-longer = 別放開
hold-release = 放開即隱藏
no-hold = 不方便按住？
no-hold-title = 你是{ $name }嗎？
no-hold-timed = 你的秘密會顯示{ $seconds }秒，點一下可以提前隱藏。
no-hold-open = 即將開啟你的私密頁面，別讓其他人看到。
no-hold-show = 給我看
no-hold-earphones = 使用螢幕閱讀器時，請先戴上耳機，並選擇延長時間。
no-hold-longer = 給我看，延長時間
hold-screen-reader = 使用螢幕閱讀器時，請改用下一個按鈕。
earphones = 以下內容是秘密。請戴上耳機再繼續。
elsewhere-title = 本局已在另一個分頁開啟
elsewhere-text = 那邊有了新的進度，一切都還在。
elsewhere-continue = 在這裡繼續
replace-title = 開始新遊戲？
replace-text = 你還有一局沒玩完。開始新遊戲後，那一局就無法恢復了。
replace-yes = 開始新遊戲

## About

about-unofficial-title = 非官方作品
about-unofficial =
    Round Table 是同好製作的免費非官方專案，與任何設計師或出版商均無關聯，也未獲其認可。遊戲及角色的名稱歸各自的權利人所有。
    《抵抗組織：阿瓦隆》由 Don Eskridge 設計，Indie Boards & Cards 出版。《卡美洛陰影》由 Bruno Cathala 和 Serge Laget 設計，Days of Wonder 出版。喜歡的話，請購買正版桌遊。如與盒內規則書有出入，以規則書為準。
about-data-title = 你的資料
about-data =
    名字和對局都只儲存在這台裝置上。本 App 不需要帳號，也不會向外傳送任何資料。
    存檔沒有加密：用瀏覽器的開發者工具可以看到各人的角色。
    想在沒訊號的地方玩，請把 App 加入主畫面。在 iPhone 上，點「分享」，再點「加入主畫面」，然後連網開啟一次。Safari 會清除七天未使用的網站資料，但已加入的 App 不受影響。
about-credits-title = 致謝
about-credits =
    圖示由 { $authors } 創作，來自 game-icons.net，採用 CC BY 3.0 授權。我們做了簡化並重新配色。
    標題字型為 Cinzel，由 Natanael Gama 和 Cinzel Project Authors 設計，採用 SIL Open Font License 授權。
    英語、西班牙語、葡萄牙語和中文旁白為合成語音，由 hexgrad 的 Kokoro-82M 產生，採用 Apache 2.0 授權。泰語旁白使用裝置內建的語音。
    各語言譯文由語言模型從英語翻譯，未經母語者校對。
    勝率和用於推測角色的權重來自 avalongame.online 上的對局，資料發布於 WhoaWhoa/avalonlogs。
about-notices = 函式庫授權
about-version = 版本 { $version }。以 MIT 或 Apache 2.0 授權開放原始碼。

## At the table

skip = 跳過
rematch = 再來一局
rematch-title = 再來一局？
rematch-text = { $kept ->
    [yes] 原班玩家重新發牌，本局會保留在「歷史」中。
   *[no] 原班玩家重新發牌。
}
unkept-title = 本局不在「歷史」中
unkept = 儲存空間已滿或被停用，本局無法存入「歷史」。請現在匯出，否則開始新遊戲後就會遺失。
change-setup = 變更設定
export-game = 匯出本局
refusal-other = 現在不能這樣做。
countdown = { $left ->
    [0] 投票！
    [4] 準備
   *[other] { $left }
}
side-name = { $side ->
    [good] 好人
   *[evil] 壞人
}
side-wins = { $side ->
    [good] 好人獲勝
   *[evil] 壞人獲勝
}

## Language and start-up

language-name = 繁體中文
language-title = 語言
language-failed = 無法載入該語言。請檢查網路後重試。
english-voice = 英語旁白
english-voice-note = 無論螢幕顯示哪種語言，旁白都說英語。
start-loading = 正在點亮燭火…
start-failed = 無法載入 Round Table。請檢查網路後重新整理頁面。
start-too-old = 此瀏覽器版本過舊，無法執行 Round Table。請更新瀏覽器，或使用 Safari 16.4、Chrome 105、Firefox 121 以上版本。

## The history's lists

history = 歷史
history-story = 本局回顧
history-back = 返回
history-show = 顯示
history-earlier = 上一步
history-later = 下一步
history-percent = { $percent }%
history-games = 對局 · { $count }
history-players = 玩家 · { $count }
history-empty-title = 還沒有故事
history-empty = 每局結束後都會儲存在這裡，附有回顧和重播。要轉入其他裝置上的對局，請先在那台裝置上匯出，再匯入檔案。
history-undated = 無日期
history-more = 顯示更多（還有{ $count }局）
history-result = { $game ->
    [camelot] { $side ->
        [good] 卡美洛屹立不倒
       *[evil] 卡美洛淪陷
    }
   *[avalon] { side-wins }
}
history-ending = { $ending ->
    [three-quests] 阿瓦隆 · 三次任務成功
    [merlin-survived] 阿瓦隆 · 梅林倖存
    [merlin-assassinated] 阿瓦隆 · 梅林被刺
    [lovers-survived] 阿瓦隆 · 戀人倖存
    [lovers-assassinated] 阿瓦隆 · 戀人被刺
    [three-fails] 阿瓦隆 · 三次任務失敗
    [five-rejections] 阿瓦隆 · 五支隊伍被否決
    [white-swords] 白劍佔多數
    [tied-swords] 黑白劍數相同
    [hidden-traitor] 叛徒始終未暴露
    [black-swords] 黑劍過多
    [twelve-engines] 十二輛投石車
    [messengers-survived] 阿瓦隆 · 信使倖存
    [messengers-assassinated] 阿瓦隆 · 信使被找出
    [guinevere-survived] 阿瓦隆 · 關妮薇倖存
    [guinevere-assassinated] 阿瓦隆 · 關妮薇被找出
    [good-rogue] 阿瓦隆 · 三個任務成功
    [evil-rogue] 阿瓦隆 · 三個任務失敗
   *[knights-dead] 忠誠騎士全部陣亡
}
history-count = { $count }局遊戲
history-delete = 刪除
history-delete-one = 刪除本局
history-delete-all = 刪除全部對局
history-delete-title = { $count ->
    [1] 刪除本局？
   *[other] 刪除全部{ $count }局？
}
history-delete-text = { $count ->
    [1] 本局也會從玩家戰績中移除。若未匯出，將無法恢復。
   *[other] 玩家戰績也會一併刪除。若未匯出，將無法恢復。
}
history-deleted = 已刪除{ history-count }。
history-unavailable = 儲存空間已滿或被停用，未做任何變更。
history-waiting = 儲存空間已滿或被停用，有{ history-count }未能歸檔。保險起見，請全部匯出。
history-lost = 暫時無法讀取歷史，請重新載入再試。若仍不行，可能是儲存功能被停用，或已被較新的版本改動。
history-reload = 重新載入
history-unreadable-title = 無法讀取的對局
history-unreadable-note = 可以匯出或刪除。
history-gone = 這裡已沒有這局遊戲。
history-unreadable = 目前版本無法開啟這局遊戲。它會原樣保留，匯出時也會包含。

## Players' records

history-record = 戰績
history-person = { $computer ->
    [yes] { $name }（電腦）
   *[no] { $name }
}
history-score = { $played }局{ $won }勝
history-form = { $count ->
    [1] 最近一局
   *[other] 最近{ $count }局，由舊到新
}
history-won = { $won ->
    [yes] 勝
   *[no] 敗
}
history-side = { $camelot ->
    [yes] { $side ->
        [good] 忠誠
       *[evil] 叛徒
    }
   *[no] { side-name }
}
history-rename = 編輯
history-name-field = 名字
history-name-blank = 請輸入名字。
history-name-met = { $name }和這位玩家同局玩過，不是同一個人。請加個字區分。
who-gone = 歷史紀錄已有變動，這次未做變更。
who-seated = { $name }在這一局已有別的座位。
who-rename = { $name }現在叫{ $new }。
who-join = { $same ->
    [yes] 兩位{ $name }是同一個人。
   *[no] { $name }和{ $other }是同一個人。
}
who-part = { $name }和{ $other }是兩個人。
who-seat = { $seat }就是{ $name }。
who-forget = { $name }不再是常客。
who-join-with = 併入{ $name }
who-joined = 含{ $computer ->
    [yes] 電腦以
   *[no] 以
}{ $name }之名玩的 { $count } 局。
who-part-button = 分開
who-unplayed = 還沒有玩完任何一局。
who-forget-button = 移除這位玩家
who-changed = 已對玩家做了 { $count } 項變更。
who-undone = 玩家已恢復原樣。
who-title = 誰是誰？
who-note = 根據檔案，你的玩家可能有以下變化。不對的請關掉。
who-sketch = { $name }：{ $count } 局，最近一局在{ $day }。
who-decline = 都不改
who-accept = 確認
arms-title = 紋章
history-sort = 排序
history-order = { $by ->
    [games] 局數最多
    [wins] 戰績最好
   *[name] 依名字
}
record-rival = { $partner ->
    [yes] 最佳搭檔：{ $name }
   *[no] 剋星：{ $name }
}
record-rival-note = { $partner ->
    [yes] 同一陣營 { $played } 局贏了 { $won } 局
   *[no] 對戰 { $played } 局輸了 { $won } 局
}
seats-title = 誰參加了
seats-note = 點座位可幫訪客取名，或改成別人。
seats-name = { $guest ->
    [yes] { $name }（訪客）
   *[no] { $name }
}
seats-ask = { $name }是誰？
seats-field = 名字
evening-title = 這一晚：{ $count } 局
evening-leaders = { $count ->
    [1] { $names }是冠軍。
   *[other] { $names }並列冠軍。
}
evening-level = { $count ->
    [1] 再來一局，決出冠軍。
   *[other] 還沒有決出冠軍。
}
evening-guests = 有名字的玩家才有排名。可在本局回顧裡幫座位取名。
award-title = { $kind ->
    [hidden] 最佳偽裝
    [votes] 最準投票
    [assassin] 刺客之眼
   *[grail] 聖杯勇士
}
award-note = { $kind ->
    [hidden] 身為壞人，嫌疑卻只有約 { $count }%。僅為估算。
    [votes] 有分歧的 { $of } 次投票中投對 { $count } 次。
    [assassin] 最後一猜，{ $of } 次猜中 { $count } 次。
   *[grail] 打出聖杯牌 { $count } 張。
}
share-game = 分享這一局
share-evening = 分享這一晚
share-done = 圖片已分享，或已存到「下載」。
history-name-note = { $joins ->
    [yes] 已經有人叫這個名字。是同一個人就合併，不是就直接儲存。
   *[no] 要併入別人的戰績，請輸入那個人的名字。
}
history-name-save = 儲存

## Files

history-import = 匯入
history-export-all = 全部匯出
export-preparing = 正在準備檔案…
export-done = 已匯出{ history-count }。
export-partial = 已匯出{ history-count }，另有{ $missing }局無法讀取。
export-unreadable = 其中{ $count }局目前版本無法讀取，已原樣寫入檔案。
export-held-only = 其餘歷史無法讀取，不在檔案中。
export-nothing = 沒有可匯出的對局。
export-saved = 已匯出。
export-ready = 檔案已備好，點此儲存
export-failed = 此瀏覽器無法儲存檔案。
import-progress = 正在檢查檔案：{ $percent }%
import-done = { $added ->
    [0] 沒有新的對局。
   *[other] 已新增{ $added }局。
}{ $known ->
    [0] { "" }
   *[other] 有{ $known }局原本就有。
}
import-refused = { $cause }未匯入任何內容。
import-unreadable = 無法開啟檔案。
import-too-large = 檔案大小為{ $size } MB，上限是{ $limit } MB。
import-empty = 檔案中沒有對局。
import-foreign = 這不是 Round Table 的對局檔案。
import-stopped = 儲存空間已滿或被停用，匯入{ history-count }後已停止。
import-skipped = 檔案中有{ $count }處被略過：
import-unlisted = 另有{ $count }處。
import-line = 第{ $line }行：{ $cause }
import-no-game = 這不是對局。
import-encoding = 文字的編碼不是 UTF-8。請將檔案另存為 UTF-8。
import-truncated = 這局不完整。請重新複製或匯出。
import-broken = 這局在第{ $line }行已損壞。
import-long-game = 這局超過了{ $limit } MB。
import-deep-game = 這局的巢狀結構超過{ $limit }層。
import-newer = 這局來自較新的版本。請先更新 App。
import-unfinished = 這局尚未結束，而歷史只儲存已結束的對局。
import-bad-date = 「{ $date }」不是 2026-03-06 這樣的日期，這一局記為無日期。
import-long-name = 有名字超過 { $limit } 個字元，只顯示開頭。
import-invalid = 無法讀取這局（{ $cause }）。

## The replay

replay-open = 逐步重播
replay-as-seen = 場上視角
replay-revealed = 全部揭曉
replay-slider = 步數
replay-position = { $number } / { $count }
replay-dealt = 角色已分發
replay-first-leader = { $name }是第一位隊長。
replay-proposes = { $name }提名隊伍
replay-verdict = { $approved ->
    [yes] 通過，{ $tally }
   *[no] 否決，{ $tally }
}
replay-outvoted = { $count ->
    [0] 全員意見一致。
   *[other] { $approved ->
        [yes] { $names }投了反對。
       *[no] { $names }投了贊成。
    }
}
replay-played = { $names }出了{ card-name }。
replay-role = { $name }：{ role-name }，{ side-name }
replay-cards-dealt = 騎士和手牌已分發。
replay-hands = 身分、手牌和暗置的牌
replay-cards = { $deed ->
    [saw] { $name }看了{ $cards }。
    [laid] { $name }暗置了{ $cards }。
    [lost] { $name }交出了{ $cards }。
   *[got] { $name }得到了{ $cards }。
}

## Avalon's story

review-slider = 對局時刻
review-watch = 重看這一刻
review-suspicion = 誰像壞人
review-suspicion-note = 每次投票和任務後，根據全場可見的資訊估算。可在圖上左右滑動。
review-key-quest = { $succeeded ->
    [yes] 任務成功
   *[no] 任務失敗
}
review-start = 還沒有人行動。
review-vote = 任務{ $number }，第{ $attempt }支隊伍：{ $approved ->
    [yes] 通過
   *[no] 否決
}
review-team = { $name }提名了{ $names }。
review-went = { $names }出任務。
review-touched = { $flipped ->
    [yes] 王者之劍反轉了{ $name }的牌。
   *[no] { $name }的牌被棄掉了。
}
review-counted = { $fails ->
    [0] 最後沒有失敗牌。
   *[other] 最後有 { $fails } 張失敗牌。
}
review-turning-vote = { $name }{ $member ->
    [yes] 在隊裡
   *[no] 不在隊裡
}，投了{ $approved ->
    [yes] 贊成
   *[no] 反對
}票。
review-quest = 任務{ $number }{ $succeeded ->
    [yes] 成功
   *[no] 失敗
}
review-findings = 復盤話題
review-estimates = 這些只是根據隊伍、投票和出牌做的估算，不考慮大家的發言。
review-turning = 轉捩點
review-turning-text = { $truth ->
    [yes] 下面這一刻，大概給場上的線索最多。
   *[no] 下面這一刻，大概對場上的誤導最大。
}{ $name }的嫌疑從約{ $before }%{ $rose ->
    [yes] 升
   *[no] 降
}到了{ $after }%。
review-merlin = 誰暴露了梅林
review-merlin-nearly = 誰差點暴露了梅林
review-merlin-own = 大概是梅林自己的投票。在壞人眼中，{ $merlin }最像梅林，可能性約{ $percent }%。
review-merlin-other = 大概是{ $name }的投票指了路。在壞人眼中，{ $merlin }最像梅林，可能性約{ $percent }%。
review-merlin-plain = 沒有哪一票特別顯眼。即便如此，在壞人眼中還是{ $merlin }最像梅林，可能性約{ $percent }%。
review-merlin-hidden = 大概沒有人。在壞人眼中，{ $name }最像梅林，可能性約{ $decoy }%。真正的梅林{ $merlin }約為{ $percent }%。
review-tell = { $name }{ $approved ->
    [yes] 贊成
   *[no] 反對
}了{ $leader }的隊伍，{ $count ->
    [0] 隊裡全是好人。
   *[other] 隊裡的{ $evil }是壞人。
}
review-hid = 誰藏得最深
review-hid-text = { $fooled ->
    [yes] { $name }是壞人，但到最後嫌疑也只有約{ $percent }%。
   *[no] 沒有人藏得久。就連壞人中最不受懷疑的{ $name }，最後的嫌疑也有約{ $percent }%。
}
review-wronged = 誰被冤枉了
review-wronged-text = { $name }是好人，但到最後嫌疑卻有約{ $percent }%。
review-cards = 誰出了什麼牌
review-votes = 全部投票

## Camelot's story

review-fortunes = 卡美洛的興衰
argument-turning = { $won ->
    [yes] 最後一回合之前，這一回合對卡美洛幫助最大。
   *[no] 最後一回合之前，這一回合對卡美洛傷害最大。
}
argument-standing = 此後：白劍 { $white }，黑劍 { $black }，投石車 { $engines }。
argument-traitor-title = 叛徒
argument-no-traitor = 沒有叛徒。你們懷疑的人都是忠誠的。
argument-traitor = { $turn ->
    [0] 是{ $name }，始終沒被揭穿。
   *[other] 是{ $name }，在第 { $turn } 回合被揭穿。
}
argument-deeds = { $count ->
    [0] 暗中做的事，忠誠的騎士也可能會做。
   *[other] 暗中做了 { $count } 件忠誠騎士不大會做的事。
}
review-fortunes-note = 每回合結束時的局勢。可在圖上左右滑動。
review-white = 白劍
review-black = 黑劍
review-engines = 投石車
review-limit = 達到{ $limit }即落敗
review-key-traitor = { $kind ->
    [telling] 疑似破壞
    [unmasking] 暴露
   *[deed] 叛徒的暗中行動
}
review-deed = { $name }的暗中行動：{ $deed }
review-unmasked = { $name }暴露了。

## Installing on an iPhone or iPad

install-hint = { $played ->
    [yes] 安裝 App，保住對局
   *[no] 先安裝，再開始玩
}
install-hint-note = 七天未造訪，Safari 就會清除網站和遊戲。
install-dismiss = 以後再說
install-title = 安裝 App
install-why = 在 iPhone 或 iPad 上，網站七天未使用就會被瀏覽器清除，包括遊戲、歷史和離線副本。加入主畫面的 App 不受影響。
install-steps =
    點「分享」，也就是有箭頭的方框。它可能在 ••• 按鈕裡。
    向下滑動，點「加入主畫面」，再點「加入」。如果找不到，請用 Safari 開啟本頁。
    連網時從主畫面開啟 Round Table，等到出現「可以離線玩了」。
install-moving = 安裝後的 App 沒有任何資料。要帶走已結束的對局，請在這裡的「歷史」中匯出，再到那邊匯入。
install-later = 這些步驟也可以在「設定」裡找到。
start-no-wasm = Round Table 需要 WebAssembly，但此瀏覽器已將其關閉。如果 iPhone 開啟了封閉模式，請在「網站設定」中排除此網站。

## Avalon by day: teams

say-quest-1 = 第一個任務。
say-quest-2 = 第二個任務。
say-quest-3 = 第三個任務。
say-quest-4 = 第四個任務。
say-quest-5 = 第五個任務。
say-team-2 = 請隊長選兩個人。
say-team-3 = 請隊長選三個人。
say-team-4 = 請隊長選四個人。
say-team-5 = 請隊長選五個人。
say-team-6 = 請隊長選六個人。
say-two-fails = 第四個任務，要兩張失敗牌才算失敗。
say-next-leader-1 = 輪到下一位隊長。
say-next-leader-2 = 請新的隊長再試一次。
say-fifth-team = 注意！這是第五支隊伍。
say-five-lose-game = 如果連續五支隊伍被否決，壞人就獲勝。
say-five-lose-quest = 如果連續五支隊伍被否決，任務就失敗。
say-fifth-goes = 第五支隊伍不用投票，直接出發。

## Avalon by day: votes

say-talk = 隊伍選好了，請大家討論。
say-ballot = 現在開始秘密投票。
say-count-ready = 準備投票。
say-count-3 = 三秒。
say-count-2 = 兩秒。
say-count-1 = 一秒。
say-count-0 = 投票！
say-approved-1 = 投票通過。
say-approved-2 = 通過了！隊伍出發。
say-approved-3 = 大家同意了這支隊伍。
say-rejected-1 = 隊伍被否決了。
say-rejected-2 = 沒有通過！這支隊伍不能出發。
say-rejected-3 = 大家不同意這支隊伍。
say-tied = 票數相同，隊伍被否決了。
say-time-up = 時間到了。

## Avalon by day: quests

say-cards-in-1 = 任務牌已經出完了，請大家一起看。
say-cards-in-2 = 隊伍回來了，請大家看結果。
say-succeeded-1 = 任務成功！
say-succeeded-2 = 成功了！整座城堡都在歡呼。
say-succeeded-3 = 好消息！任務成功了。
say-failed-1 = 任務失敗。
say-failed-2 = 不好了！任務失敗了。
say-failed-3 = 壞消息，任務失敗了。

## Avalon by day: modules. A line that ends in -rule is said when the module is first used

say-lady = 湖中女神現身了。
say-lady-rule = 得到她的人，可以秘密查看一個人的陣營，也可以說謊。
say-arm = 請隊長把王者之劍交給一名隊員。
say-arm-rule = 它可以反轉一張任務牌。
say-wield = 要使用王者之劍嗎？
say-wielded = 王者之劍出手，一張牌被反轉了。
say-sheathed = 這次沒有使用王者之劍。
say-target = 請隊長選擇一個任務。
say-target-rule = 順序不限，但第五個任務要先成功兩次。
say-trap = 請隊長丟掉一張牌。
say-trap-rule = 只有你能看到它，而且它不算數。
say-watch = 請隊長把監視標記交給一名隊員。
say-watch-rule = 這名隊員不能出遊俠牌。
say-good-backup = 好人的援軍到了，抵消一張失敗。
say-evil-backup = 壞人的援軍到了，增加一張失敗。
say-plots = 請隊長分發計謀牌。
say-plots-rule = 每張牌都有一種能力，請看螢幕上的說明。
say-plot-offer = 現在可以使用計謀牌。
say-plot-played = 有人使用了計謀牌。
say-king-returns = 國王回來了！這支隊伍被解散。
say-face-up = 有一張牌要給大家看。
say-switch = 兩位蘭斯洛特交換陣營！
say-no-switch = 兩位蘭斯洛特的陣營不變。
say-revealer = 一個壞人暴露了身分！

## Avalon by day: the end

say-last-chance = 好人完成了三個任務，但壞人還有最後的機會。
say-name-servant = 誰是不可信的僕人？
say-recruited = 僕人加入了壞人，拿起了匕首。
say-not-recruited = 猜錯了。
say-assassin = 刺客，請拿起你的匕首。
say-name-merlin = 請說出梅林是誰。
say-name-lovers = 誰是那對戀人？
say-name-messengers = 請找出資深信使和新手信使。
say-name-guinevere = 哪一位是關妮薇？
say-strike = 刺殺開始了。
say-hit = 正是梅林！
say-miss = 這個人不是梅林。
say-real-merlin = 真正的梅林在這裡。
say-masks-off = 現在，公開所有人的身分。
say-good-wins = 好人獲勝！王國安全了。
say-evil-wins = 壞人獲勝。黑暗籠罩了王國。
say-rogue-wins = 遊俠獨自獲勝！

## Avalon's lesson

say-teach-sides = 每個人都會得到一個秘密身分，好人或者壞人。
say-teach-evil-2 = 你們當中有兩個壞人。
say-teach-evil-3 = 你們當中有三個壞人。
say-teach-evil-4 = 你們當中有四個壞人。
say-teach-knowing = 壞人互相認識，好人只能靠猜。
say-teach-good-goal = 一共有五個任務。三個成功，好人獲勝。
say-teach-evil-goal = 三個失敗，壞人獲勝。
say-teach-leader = 戴著王冠的是隊長，由隊長選人去做任務。
say-teach-sizes = 上面的數字，是每個任務需要的人數。
say-teach-vote = 所有人投票。超過一半的人贊成，隊伍才能出發。
say-teach-doubt = 如果你覺得隊伍裡有壞人，就投反對。
say-teach-crown = 否則，由下一個人當隊長，重新選人。
say-teach-cards = 做任務時，每名隊員秘密出一張牌。
say-teach-choice = 好人只能出成功。壞人可以出成功，也可以出失敗。
say-teach-one-fail = 牌會被打亂。只要有一張失敗牌，任務就失敗。
say-teach-merlin = 梅林是好人，知道誰是壞人，但他必須隱藏自己。
say-teach-shot = 三個任務成功以後，壞人如果猜中梅林，就能反敗為勝。
say-teach-lovers = 有兩個好人是戀人。壞人最後猜中他們，就能獲勝。
say-teach-percival = 派西維爾是好人，能看到梅林是誰。
say-teach-morgana = 莫甘娜是壞人，會冒充梅林來騙他。
say-teach-mordred = 莫德雷德是壞人，但梅林看不見他。
say-teach-oberon = 奧伯倫是壞人，但和其他壞人互不認識。
say-teach-guinevere = 壞人猜中關妮薇，也能獲勝。
say-teach-messengers = 信件可以改變第五個任務。壞人猜中兩位好人信使，也能獲勝。
say-teach-rogue = 遊俠的牌如果決定勝負，而且之前幫過一次，他就獨自獲勝。
say-teach-anonymous = 這一局是秘密投票，大家只看得到票數。
say-teach-hidden = 這一局不留紀錄，請記住誰出過任務。
say-teach-others = 這些角色有特殊規則，點一下就能看到說明。
say-teach-talk = 真話假話都可以說，但不能給別人看你的身分。
say-teach-try-vote = 我們來練習投票。大拇指向上是贊成，向下是反對。
say-teach-thumbs = 請點一下反對的人，然後點結果。
say-teach-try-card = 再來練習出牌。假裝你是壞人，選一張牌。

## Check this device

check-title = 檢查這台裝置
check-name = { $trial ->
    [sound] 聲音
    [screen] 螢幕
    [storage] 儲存
    [offline] 離線副本
   *[sharing] 分享
}
check-sound = { $found ->
    [untried] 調高音量，再點按鈕。
    [asking] 聽到旁白了嗎？
    [unheard] 請調高媒體音量，關閉靜音模式，中斷耳機或藍牙喇叭的連線，然後再試。
    [mute] 旁白在這裡無法發聲。請連網一次，或在設定中選擇英語旁白。
   *[good] 能聽到旁白。
}
check-heard = { $heard ->
    [yes] 聽到了
   *[no] 沒聽到
}
check-screen = { $found ->
    [untried] 正在測試……
    [refused] 遊戲中螢幕可能會鎖定。請關閉省電模式，或把自動鎖定設為五分鐘以上。
   *[good] 遊戲中螢幕會一直亮著。
}
check-storage = { $found ->
    [untried] 正在測試……
    [blocked] 對局可能遺失。請關閉無痕模式，允許此網站儲存資料，或清出一些空間。
    [no-history] 對局可以儲存，但無法保留歷史紀錄。請關閉無痕模式，或清出一些空間。
    [expires] 對局可以儲存，但七天未造訪就會被瀏覽器清除。請把 App 加入主畫面。
    [evictable] 對局可以儲存。空間不足時瀏覽器可能清除它們，請不時匯出歷史紀錄。
   *[good] 對局可以儲存，瀏覽器已承諾保留它們。
}
check-offline = { $found ->
    [untried] 正在儲存副本，請不要關閉本頁。
    [unavailable] 在這裡使用需要連網。請用 https 網址開啟，並關閉無痕模式。
    [failed] 無法儲存副本。請檢查網路和剩餘空間，再到首頁重試。
    [voiceless] 可以離線遊玩，但缺少旁白語音。請連網後到首頁重試。
   *[good] 沒有訊號也能玩。
}
check-sharing = { $found ->
    [untried] 點一下按鈕，不必真的傳送。
    [absent] 這個瀏覽器沒有分享選單，圖片和匯出的檔案會改為下載。
    [refused] 分享選單沒有開啟。請在單獨的分頁裡開啟，不要嵌在別的網頁或 App 中。
   *[good] 可以分享圖片和連結。
}
check-share = 試著分享
check-report = 報告
check-report-note = 如果有問題，請把它附在問題回報裡。其中不含名字和對局。
check-copy = 複製報告
check-copied = { $copied ->
    [yes] 已複製。
   *[no] 無法複製，請長按報告。
}

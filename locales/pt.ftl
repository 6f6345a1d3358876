announcements-switch = { $on ->
    [yes] Silenciar o narrador
   *[no] Ativar o narrador
}
sound-setting = Som durante o jogo
sound-level = { $level ->
    [all] Tudo
    [great] Só destaques
   *[none] Silêncio
}

say-opening = As sombras avançam sobre Camelot. Quem vai lutar contra elas?
say-arthur = O rei Arthur, que troca uma carta com qualquer cavaleiro.
say-galahad = O puro Galahad, que joga uma carta especial de graça.
say-gawain = O valente Gawain, que compra uma carta extra em Camelot.
say-kay = O cavaleiro Kay, que joga uma última carta na luta.
say-palamedes = O bravo Palamedes, que ganha uma vida extra em cada vitória sua.
say-percival = O nobre Percival, que adivinha a próxima carta preta.
say-tristan = O cavaleiro Tristão, que sai de Camelot de graça.
say-squire = Um escudeiro, que ainda precisa conquistar seu nome.

say-name-arthur = O grande rei Arthur
say-name-galahad = O jovem Galahad
say-name-gawain = O valente Gawain
say-name-kay = O forte Kay
say-name-palamedes = O bravo Palamedes
say-name-percival = O nobre Percival
say-name-tristan = O cavaleiro Tristão
say-name-squire = Um jovem escudeiro
say-rides-camelot = volta para o castelo.
say-rides-black-knight = enfrenta o Cavaleiro Negro.
say-rides-lancelot = vai desafiar Lancelot.
say-rides-dragon = vai enfrentar o dragão.
say-rides-excalibur = parte em busca de Excalibur.
say-rides-grail = parte em busca do Santo Graal.
say-rides-saxons = vai lutar contra os saxões.
say-rides-picts = vai lutar contra os pictos.
say-draws = ganha forças no castelo.
say-strikes = parte para o ataque.
say-holds-line = faz o inimigo recuar.
say-nears-grail = chega mais perto do Santo Graal.
say-pulls = luta por Excalibur.
say-attacks = vai destruir uma máquina de guerra.
say-plays-special = joga uma carta especial.
say-heals = recupera suas forças.
say-accuses = faz uma acusação!

say-morgan = Morgana lança seu feitiço.
say-desolation = A desolação toma conta do reino.
say-dark-forest = A floresta sombria fecha o caminho.
say-guinevere = A rainha Guinevere chama os cavaleiros de volta.
say-mists = Uma névoa cobre todo o reino.
say-mordred = O cruel Mordred entra na guerra.
say-vivien = Viviane lançou um feitiço em Merlin.
say-merlin-cancels = Merlin quebra o feitiço!
say-excalibur-cancels = Excalibur protege os cavaleiros!

say-black-knight-won = O Cavaleiro Negro foi derrotado!
say-black-knight-lost = O Cavaleiro Negro vence o duelo.
say-lancelot-won = Lancelot entrega sua armadura!
say-lancelot-lost = Lancelot vai embora com sua armadura.
say-dragon-won = O dragão está morto!
say-dragon-lost = O dragão deixa o reino em chamas.
say-excalibur-won = Excalibur surge do lago!
say-excalibur-lost = Excalibur foi perdida para sempre.
say-grail-won = O Santo Graal foi encontrado!
say-grail-lost = O Santo Graal está perdido para sempre.
say-saxons-won = Os saxões foram expulsos!
say-saxons-lost = Os saxões dominam o litoral.
say-picts-won = Os pictos estão fugindo!
say-picts-lost = Os pictos dominam o norte.

say-unmasked = Traição! O traidor foi desmascarado.
say-false-charge = Acusação falsa. Este é um cavaleiro leal.
say-death = Morreu um dos cavaleiros.
say-taunt = O traidor provoca os cavaleiros.
say-count-swords = Acabou. Vamos contar as espadas!

say-end-saved = As sombras vão embora. Camelot está livre!
say-end-betrayed = Traição no último instante! O reino está perdido.
say-end-swords = As sombras dominam a mesa. É o fim de Camelot.
say-end-engines = As muralhas caíram. É o fim de Camelot.
say-end-dead = Não resta nenhum cavaleiro leal. É o fim de Camelot.
role-name = { $role ->
    [merlin] Merlin
    [percival] Percival
    [assassin] Assassino
    [morgana] Morgana
    [mordred] Mordred
    [oberon] Oberon
    [minion] Lacaio
    [good-lancelot] Lancelot do Bem
    [evil-lancelot] Lancelot do Mal
    [cleric] Clérigo
    [troublemaker] Encrenqueiro
    [trickster] Trapaceiro
    [lunatic] Lunático
    [brute] Bruto
    [revealer] Revelador
    [untrustworthy-servant] Servo Desleal
    [good-sorcerer] Feiticeiro do Bem
    [evil-sorcerer] Feiticeiro do Mal
    [tristan] Tristão
    [isolde] Isolda
    [merlin-pure] Merlin Puro
    [good-rogue] Ladino do Bem
    [evil-rogue] Ladino do Mal
    [senior-messenger] Mensageiro Veterano
    [junior-messenger] Mensageiro Novato
    [evil-messenger] Mensageiro do Mal
    [guinevere] Guinevere
    [wraith] Espectro
    [hitberon] Hitberon
   *[servant] Servo Leal
}
role-times = { role-name } × { $count }
role-counted = { $count ->
    [1] { role-name }
   *[other] { role-times }
}
role-advice = { $role ->
    [merlin] Guie o bem, mas sem dar na vista. Se o mal apontar você no final, ele vence.
    [percival] { $merlin ->
        [yes] Descubra quem seguir e banque o sábio, para o mal achar que você é Merlin.
       *[no] Cumpra três missões. Nenhum mago guia você, então pense bem em cada voto.
    }
    [assassin] { $merlin ->
        [yes] { $lovers ->
            [yes] Sabote três missões. Se o bem chegar antes, aponte Merlin ou os dois amantes.
           *[no] Sabote três missões. Se o bem chegar antes, aponte Merlin e roube a vitória.
        }
       *[no] { $lovers ->
            [yes] Sabote três missões. Se o bem chegar antes, aponte os dois amantes e vença.
           *[no] Sabote três missões. Não há golpe final, então só as missões dão a vitória.
        }
    }
    [morgana] { $percival ->
        [yes] { $merlin ->
            [yes] Sabote três missões. Aja como Merlin, para o bem confiar na pessoa errada.
           *[no] Sabote três missões. Percival sabe quem você é: faça a mesa duvidar dele.
        }
       *[no] Sabote três missões. Seu disfarce não tem a quem enganar: só finja ser do bem.
    }
    [mordred] { $untrustworthy ->
        [yes] Sabote três missões. Merlin não vê você, então garanta seu lugar nas equipes.
       *[no] Sabote três missões. Ninguém do bem conhece você: garanta lugar nas equipes.
    }
    [oberon] Sabote três missões. Você age por conta própria, e nem o mal sabe quem você é.
    [minion] Sabote três missões. Finja ser do bem, proteja os aliados e semeie a dúvida.
    [good-lancelot] Você começa do bem. Vai ganhar ou perder com o lado em que estiver no final.
    [evil-lancelot] Você começa do mal. Vai ganhar ou perder com o lado em que estiver no final.
    [cleric] Cumpra três missões. Você descobre o lado do primeiro líder: use isso bem.
    [troublemaker] Cumpra três missões. Em investigações você parece do mal: ganhe confiança.
    [trickster] Sabote três missões. A cada investigação, pode se mostrar do bem ou do mal.
    [lunatic] Sabote três missões. Você sempre joga Fracasso, então escolha bem as equipes.
    [brute] Sabote três missões. Você só joga Fracasso nas três primeiras: ataque cedo.
    [revealer] Sabote três missões. A segunda que fracassar desmascara você: prepare-se.
    [untrustworthy-servant] Cumpra três missões. Se o mal apontar você, mude de lado e vá caçar Merlin.
    [good-sorcerer] Cumpra três missões. Sua Magia inverte o resultado: salve uma missão perdida.
    [evil-sorcerer] Sabote três missões. Você não joga Fracasso, mas sua Magia inverte o resultado.
    [tristan] Cumpra três missões. Confie em Isolda e disfarce: o mal vence se achar o casal.
    [isolde] Cumpra três missões. Confie em Tristão e disfarce: o mal vence se achar o casal.
    [merlin-pure] Você sabe o papel de cada rival que vê. Disfarce: se o mal apontar você, vence.
    [good-rogue] Cumpra três missões. Jogue sua carta na terceira e em outra, e só você vence.
    [evil-rogue] Sabote três missões. Jogue sua carta na terceira e em outra, e só você vence.
    [senior-messenger] Cumpra três missões. Mande recados, mas o mal vence se achar vocês dois.
    [junior-messenger] Cumpra três missões. Os recados trazem reforços, mas também entregam você.
    [evil-messenger] Sabote três missões. Dois recados seus podem somar um Fracasso à quinta.
    [guinevere] Cumpra três missões. Vigie os dois Lancelots, mas o mal vence se apontar você.
    [wraith] Sabote três missões. Ninguém sabe quem você é, e você não conhece ninguém.
    [hitberon] Sabote três missões. Seu lado conhece você, mas você tem de descobrir quem são.
   *[servant] Cumpra três missões. Fique de olho nos votos e deixe o mal fora das equipes.
}
advice-any-shot = Sabote três missões. Se o bem chegar antes, um palpite certo rouba a vitória.
role-at-night = À noite, { $part ->
    [merlin] fique de olhos fechados até ouvir “Merlin”, e então faça o que a voz mandar.
    [percival] fique de olhos fechados. Se ouvir “Percival”, faça o que a voz mandar.
    [morgana] você é um dos “agentes do mal”. Obedeça se a voz chamar por eles ou “Morgana”.
    [assassin] você é um dos “agentes do mal”. Obedeça se a voz chamar por eles ou “Assassino”.
    [mordred] você é um dos “agentes do mal”, mas uma ordem para “Mordred” vale mais.
    [oberon] você é um “agente do mal” que nunca olha. Quando ouvir “Oberon”, obedeça.
    [untrustworthy-servant] fique de olhos fechados e obedeça às duas ordens para o “Servo Desleal”.
    [called] fique de olhos fechados até ouvir “{ role-name }”. Então obedeça à voz.
    [excepted] você é um “agente do mal”, mas uma ordem para “{ role-name }” vale mais.
    [asleep] a voz não tem tarefa para você. Fique de olhos fechados e polegar abaixado.
   *[agent] você é um dos “agentes do mal”. Quando a voz chamar, faça o que ela mandar.
}
role-power = { $role ->
    [merlin] Vê o mal
    [percival] Vê Merlin
    [assassin] Aponta Merlin
    [morgana] Imita Merlin
    [mordred] Merlin não o vê
    [oberon] Age sozinho
    [good-lancelot] Começa do bem
    [evil-lancelot] Começa do mal
    [cleric] Investiga o líder
    [troublemaker] Parece do mal
    [trickster] Pode fingir
    [lunatic] Só joga Fracasso
    [brute] Só sabota cedo
    [revealer] É desmascarado
    [untrustworthy-servant] Pode trair
    [good-sorcerer] Joga Magia
    [evil-sorcerer] Joga Magia
    [tristan] Conhece Isolda
    [isolde] Conhece Tristão
    [merlin-pure] Vê os papéis do mal
    [good-rogue] Pode vencer só
    [evil-rogue] Pode vencer só
    [senior-messenger] Manda recados
    [junior-messenger] Manda recados
    [evil-messenger] Manda recados
    [guinevere] Vê os Lancelots
    [wraith] Ninguém o vê
    [hitberon] Não vê ninguém
   *[other] Completa a mesa
}
role-gist = { $role ->
    [good-lancelot] Vem com o Lancelot do Mal. Uma carta de Troca inverte os lados deles.
    [evil-lancelot] Vem com o Lancelot do Bem. O mal e Merlin sabem quem ele é.
    [cleric] Descobre qual lado o primeiro líder mostra.
    [troublemaker] Tem que se mostrar do mal em toda investigação.
    [trickster] Pode se mostrar do bem em qualquer investigação.
    [lunatic] Tem que jogar Fracasso em toda missão.
    [brute] Só pode jogar Fracasso nas três primeiras missões.
    [revealer] É desmascarado após a segunda missão fracassada.
    [untrustworthy-servant] Parece do mal para Merlin e vê quem tem a adaga. Passa para o mal se for descoberto no final.
    [good-sorcerer] Pode jogar Magia, que inverte o resultado da missão.
    [evil-sorcerer] Pode jogar Magia, que inverte o resultado, mas nunca Fracasso.
    [tristan] Vem com Isolda e sabe quem ela é. O mal pode vencer apontando os dois.
    [isolde] Vem com Tristão e sabe quem ele é.
    [merlin-pure] Entra no lugar de Merlin e sabe o papel de cada pessoa que vê.
    [good-rogue] Vence sozinho se sua carta sair no terceiro sucesso e em um anterior.
    [evil-rogue] Ninguém o conhece. Vence sozinho se sua carta sair no terceiro fracasso e em um anterior.
    [senior-messenger] Vem com mais dois Mensageiros. Três Recados do Bem anulam um Fracasso na missão 5.
    [junior-messenger] Tem dois Recados do Bem, como o Veterano. O mal vence se apontar os dois.
    [evil-messenger] Dois Recados do Mal somam um Fracasso à missão 5.
    [guinevere] Precisa dos Lancelots e vê os dois. O mal vence se apontá-la.
    [wraith] Não vê ninguém, e nem o mal nem Merlin o veem.
    [hitberon] Não vê ninguém, mas o mal e Merlin o veem.
   *[other] { role-power }.
}
role-unofficial = Não oficial.
card-side = { side-name }{ $dagger ->
    [yes] { " " }· aponta Merlin
    [held] { " " }· tem a adaga
   *[no] { "" }
}
card-side-now = { $side ->
    [good] Agora do bem
   *[evil] Agora do mal
}
card-messages = { side-name } · recados: { $count }
sees-nobody = Você não sabe nada de ninguém
sees-at-start = No início: { $seen }
sees-allies = { $hidden ->
    [0] Estas pessoas são do mal, como você
    [1] Do mal, como você (falta { $roles })
   *[other] Do mal, como você (faltam mais { $hidden })
}
sees-evil = { $hidden ->
    [0] Estas pessoas são o lado do mal
    [1] Estes são do mal (falta { $roles })
   *[other] Estes são do mal (faltam mais { $hidden })
}
sees-evil-but-one = { $hidden ->
    [0] Todos estes são do mal, menos um
    [1] Do mal, menos um (falta { $roles })
   *[other] Do mal, menos um (faltam mais { $hidden })
}
sees-for-certain = Esta pessoa é { role-name }, com certeza
sees-either = { $roles }, em qualquer ordem
sees-merlin-or-morgana = Um é Merlin. O outro é Morgana, do mal
sees-dagger = Esta pessoa é do mal e tem a adaga
sees-allies-and-rival = Quem é do mal, e o outro Lancelot
sees-own-side = Você lidera primeiro: nada a descobrir
sees-first-leader = O primeiro líder se mostrou { $side ->
    [good] do bem
   *[evil] do mal
}
own-finding-side = { $name } se mostrou { $side ->
    [good] do bem
   *[evil] do mal
}
own-finding-card = Missão { $quest }: { $name } { $flipped ->
    [yes] tinha jogado
   *[no] tinha
} { $card }

module-name = { $rule ->
    [lady] Dama do Lago
    [excalibur] Excalibur
    [targeting] Ordem livre
    [plot] Cartas de Intriga
    [trapper] Armadilha
    [lancelot-late-switch] Troca tardia
    [lancelot-early-switch] Troca precoce
    [lancelot-foretold] Profecia
    [lancelot-no-switch] Sem troca
    [senior-sees-junior] Veterano vê Novato
    [anonymous-votes] Votos anônimos
    [hidden-history] Histórico oculto
   *[hidden-sorcerer] Feiticeiro oculto
}
module-gist = { $rule ->
    [lady] Após as missões 2, 3 e 4, quem está com ela vê o lado de alguém e a passa a essa pessoa.
    [excalibur] Um membro de cada equipe pode inverter a carta de missão de outro.
    [targeting] O líder escolhe para qual missão a equipe vai.
    [plot] Antes de cada missão, o líder distribui cartas que espiam, expõem ou vetam.
    [trapper] As equipes têm um membro a mais. O líder vê uma carta e a descarta.
    [lancelot-late-switch] Sai uma carta antes das missões 3, 4 e 5. Duas das cinco são de Troca.
    [lancelot-early-switch] Sai uma carta antes de cada missão. Duas das seis são de Troca.
    [lancelot-foretold] As Trocas são conhecidas desde o início. O Lancelot que for do mal só joga Fracasso.
    [lancelot-no-switch] Os Lancelots não mudam de lado e se conhecem.
    [senior-sees-junior] O Mensageiro Veterano descobre quem é o Novato.
    [anonymous-votes] Toda votação é secreta, e até o fim só aparecem os totais.
    [hidden-history] Equipes, votos e falas anteriores só são listados no fim.
   *[hidden-sorcerer] Nem o mal nem Merlin veem o Feiticeiro do Mal, que não vê ninguém.
}
lancelots-switching = Com troca
lancelots-switching-gist = O Lancelot do Mal mostra o polegar ao mal e não vê ninguém.

setup-title = Preparar partida de Avalon
lineup-title = Papéis
options-title = Opções
presets = Elenco
preset-name = { $preset ->
    [first-game] Estreia
    [classic] Clássico
    [mordred] Com Mordred
    [oberon] Com Oberon
    [both] Mordred e Oberon
    [lake] À beira do lago
    [sword] Espada e mapa
    [intrigue] Intriga na corte
    [lovers] Os amantes
    [sorcery] Feitiçaria
    [lancelots] Dois Lancelots
    [deceit] Duas caras
   *[ruffians] Valentões
}
more-title = { $dealt ->
    [yes] Mais papéis e módulos
   *[no] Mais papéis
}
more-presets = Ou comece de um elenco para { player-count }
more-modules = Módulos
more-settings = O que a mesa vê
more-in-play = Também em jogo
side-count = { side-name }: { $chosen } de { $seats }
lineup-crowded = Com { $players } jogadores, só cabem { $seats } papéis { $side ->
    [good] do bem
   *[evil] do mal
}. Tire { $extra }.
lineup-no-dagger = Alguém precisa poder apontar { $merlin ->
    [yes] Merlin
   *[no] os amantes
}{ $lancelot ->
    [yes] , e um Lancelot não pode
   *[no] { "" }
}. Inclua o Assassino ou outro personagem do mal.
lineup-missing = { $role } não entra em jogo sem { $needs }.
lineup-no-holder = Alguém precisa dar o golpe final, e nem Ladino nem Lancelot podem. Inclua o Assassino ou outro personagem do mal.
lineup-rivals = Não dá para jogar com { $role } e { $other } juntos.
lineup-unplayable = Não dá para jogar com este elenco. Escolha um pronto.
dagger-choice = { $merlin ->
    [yes] Quem aponta Merlin?
   *[no] Quem dá o golpe final?
}
dagger-note = Sem o Assassino, outro papel do mal fica com a adaga.
win-rate = O bem venceu { $percent }% das partidas reais com estes papéis e este número de jogadores.
hint-no-merlin = { $lovers ->
    [yes] Sem Merlin, a última chance do mal é apontar os dois amantes.
   *[no] { $informed ->
        [yes] Sem Merlin, o bem vence direto no terceiro sucesso.
       *[no] Sem Merlin, o bem não sabe de nada, e vence direto no terceiro sucesso.
    }
}
hint-morgana-alone = O disfarce de Morgana é para Percival. Sem ele, ela não tem poder.
hint-percival-alone = Sem Merlin, Percival não tem quem procurar.
hint-mordred-alone = Mordred se esconde de Merlin. Sem Merlin, ele não tem poder.
hint-percival-certain = Sem Morgana, Percival tem certeza de quem é Merlin, o que ajuda o bem.
hint-no-check = Sem investigações, o { role-name } não tem poder. Inclua o Clérigo ou a Dama do Lago.
hint-lone-sorcerer = Com um só Feiticeiro, toda carta de Magia entrega qual lado a jogou.
hint-guinevere-no-switch = Se os Lancelots nunca trocam, Guinevere é pouco mais que outro alvo para o mal.
hint-small-table = O módulo { module-name } funciona melhor com { $count } ou mais.
hint-roles-small-table = Lancelots, Clérigo, Lunático, Bruto e Revelador funcionam melhor com 7 ou mais.
night-choice = Saber quem é quem
night-narrated = Narrador
night-by-cards = Nas cartas
night-choice-note = { $narrated ->
    [yes] Todos fecham os olhos, e uma voz diz quem pode olhar.
   *[no] Cada carta mostra o que seu papel sabe. Não precisa de som.
}
house-rules = Regras da casa
rejection-rule-choice = A quinta equipe
rejection-rule-name = { $rule ->
    [fifth-team-goes] Vai sem votação
    [five-rejections-fail-quest] Rejeitar perde a missão
    [no-rejection-limit] Sem limite
   *[usual] Rejeitar perde o jogo
}
rejection-rule = { $rule ->
    [fifth-team-goes] Após quatro rejeições, a quinta equipe vai sem votação.
    [five-rejections-fail-quest] Com cinco rejeições seguidas, a missão fracassa.
    [no-rejection-limit] Não há limite para rejeitar equipes.
   *[usual] Cinco rejeições seguidas dão a vitória ao mal.
}
unmask-evil = Revelar o mal
unmask-evil-note = Mostra quem é do mal antes de apontarem Merlin.
deal-roles = Sortear: { player-count }
change-lineup = Mudar elenco
narrator-cast = { player-count }: { $roles }.
narrator-dagger = { role-name } tem a adaga.
ending-three-quests = Três missões foram cumpridas.
ending-three-fails = Três missões fracassaram.
ending-five-rejections = Cinco equipes seguidas foram rejeitadas.
ending-king-returns = { $name } vetou a quinta equipe com “O Rei Voltou”, o que conta como a quinta rejeição.
ending-hit = Três missões foram cumpridas, mas { $assassin } apontou { $named }, que { $guess ->
    [lovers] eram Tristão e Isolda
    [messengers] eram os Mensageiros do bem
    [guinevere] era Guinevere
   *[merlin] era Merlin
}.
ending-missed = Três missões foram cumpridas. { $assassin } apontou { $named }, mas { $guess ->
    [lovers] os amantes eram
    [messengers] os Mensageiros do bem eram
    [guinevere] Guinevere era
   *[merlin] Merlin era
} { $sought }.
rogue-wins = O { role-name } vence sozinho
ending-rogue = { $name } jogou a carta de Ladino na missão decisiva e em uma anterior. Todos os outros perdem.
ending-lesser-win = { $name } vence com o seu lado, mas não sozinho como Ladino.
ending-turned = { $name } { $recruited ->
    [yes] virou recruta
   *[no] trocou de lado
} e { $wins ->
    [yes] vence
   *[no] perde
} com o { $side ->
    [good] bem
   *[evil] mal
}.
ending-card = { card-name }{ $fate ->
    [excalibur] , carta invertida por Excalibur
    [trapper] , carta descartada
    [both] , carta invertida por Excalibur e descartada
   *[none] { "" }
}
ending-part = { role-name }{ $target ->
    [yes] { " " }· o alvo
   *[no] { "" }
}
story-title = O que aconteceu de verdade
story-quest = Missão { $number } { $result ->
    [fail] perdida
   *[success] cumprida
}: { $fails ->
    [0] sem Fracassos
    [1] 1 Fracasso
   *[other] { $fails } Fracassos
}{ $magic ->
    [0] { "" }
    [1] , 1 Magia
   *[other] , { $magic } Magias
}
story-side = { source-name }: { $subject } se mostrou { $side ->
    [good] do bem
   *[evil] do mal
} para { $viewer }.{ $lie ->
    [yes] { " " }Era falso.
   *[no] { "" }
}
story-card = { $source ->
    [excalibur] { $viewer } usou Excalibur em { $subject }: { $before } virou { $after }.
    [trapper] { $viewer } descartou a carta de { $subject }: { $before }.
   *[ambush] { $viewer } emboscou { $subject } e viu { $before }.
}

grid-title = Votos até agora
grid-empty = Todas as propostas e votos vão aparecer aqui.
grid-hidden = O histórico fica oculto até o fim da partida.
grid-votes = Sim–não
grid-total = { $ayes }–{ $noes }
grid-look = { $count ->
    [1] { $name } conferiu o próprio papel.
   *[other] { $name } conferiu o próprio papel { $count } vezes.
}
grid-cell = { $vote ->
    [aye] Aprovou
    [no] Rejeitou
    [hidden] Voto anônimo
   *[none] Sem voto
}{ $goes ->
    [yes] , na equipe
   *[no] { "" }
}{ $leads ->
    [yes] , líder
   *[no] { "" }
}{ $armed ->
    [yes] , recebeu Excalibur
   *[no] { "" }
}{ $open ->
    [yes] , votou antes
   *[no] { "" }
}
grid-round = Rodada { $number }
grid-armed = Com Excalibur
grid-open = Votou antes
source-name = { $source ->
    [cleric] O Clérigo
    [lady] Dama do Lago
    [are-you-the-one] Será Você?
    [show-your-true-nature] Tire a Máscara
   *[show-your-strength] Prove Seu Valor
}
note-target = { $name } escolheu a missão { $number }.
note-allegiance = { $switch ->
    [yes] Os Lancelots trocaram de lado.
   *[no] Os Lancelots não trocaram.
}
note-foretold = { $count ->
    [0] A profecia não prevê troca dos Lancelots.
    [1] A profecia prevê troca dos Lancelots na rodada { $rounds }.
   *[other] A profecia prevê trocas dos Lancelots nas rodadas { $rounds }.
}
note-given = { $name } deu “{ plot-name }” a { $target }.
note-nothing-to-take = { $name } deu “{ plot-name }” a { $target }, que não tinha carta para pegar.
note-taken = { $name } pegou “{ plot-name }” de { $target }.
note-used = { $card ->
    [lead-to-victory] { $name } tomou a coroa com “{ plot-name }”.
    [king-returns] { $name } vetou esta equipe com “{ plot-name }”.
   *[other] { $name } jogou “{ plot-name }” em { $target }.
}
note-face-up = { $name } jogou { card-name }, com a carta aberta.
note-learned = { $source ->
    [cleric] O Clérigo investigou { $subject }.
    [lady] { $viewer } investigou { $subject }, que ficou com a Dama do Lago.
    [excalibur] { $viewer } usou Excalibur em { $subject }.
    [trapper] { $viewer } viu e descartou a carta de { $subject }.
    [are-you-the-one] { $viewer } escolheu investigar { $subject } com “Será Você?”.
    [show-your-true-nature] Com “Tire a Máscara”, { $subject } escolheu mostrar um lado a { $viewer }.
    [show-your-strength] { $subject } deu “Prove Seu Valor” a { $viewer }, e por isso lhe mostrou um lado.
   *[other] { $viewer } investigou { $subject }.
}
note-sheathed = { $name } não usou Excalibur.
note-watched = { $own ->
    [yes] { $name } ficou com a Lanterna.
   *[no] { $name } entregou a Lanterna a { $target }.
}
note-marked = Entre as cartas: { $cards }.
note-magic = { $count ->
    [1] 1 carta de Magia inverteu o resultado.
   *[other] { $count } cartas de Magia se anularam.
}
note-revealed = { $name } é o Revelador, do mal.
note-recruitment = { $recruited ->
    [yes] O mal recrutou { $name }, o Servo Desleal.
   *[no] O mal tentou recrutar { $name }, que não é o Servo Desleal.
}

help-goal-title = O objetivo
help-goal =
    Cada pessoa é, em segredo, do bem ou do mal. O bem tem mais gente, mas o mal quase sempre sabe quem é quem. Vale dizer qualquer coisa, verdade ou não, mas ninguém mostra a própria carta.
    São cinco missões. O bem precisa que três deem certo, e o mal, que três fracassem.{ $merlin ->
        [yes] { " " }O bem também precisa esconder Merlin até o fim.
       *[no] { "" }
    }
help-night-title = A noite
help-night =
    Antes da primeira missão, alguns papéis descobrem outros em segredo. Quem vê quem está na lista de papéis, abaixo.
    Com o narrador, todos fecham os olhos e põem uma mão fechada na mesa. A voz chama os papéis para levantar o polegar ou olhar. “Agentes do mal” são os jogadores do mal. Se a voz não chamar você, não se mexa até amanhecer.
    A voz diz quantos rostos ou polegares você deve ver. Se não bater, peça um novo sorteio ao amanhecer.
    Sem o narrador, sua carta mostra o que você teria visto.
help-round-title = Uma rodada
help-round =
    1. O líder, que usa a coroa, propõe uma equipe. A trilha de missões diz o tamanho. O líder pode se incluir.
    2. Todos votam ao mesmo tempo. Mais da metade precisa aprovar; empate rejeita. Seja como for, a coroa passa para a esquerda. { rejection-rule }
    3. Cada membro da equipe aprovada joga uma carta em segredo. O bem tem que jogar Sucesso; o mal pode jogar Sucesso ou Fracasso.{ $exceptions ->
        [yes] { " " }Alguns papéis desta partida são exceção, como mostra a lista abaixo.
       *[no] { "" }
    }
    4. As cartas são embaralhadas e viradas. Um Fracasso derruba a missão. Com sete ou mais jogadores, a quarta missão só cai com dois.
help-shot-title = A última chance do mal
help-shot = Após o terceiro sucesso, { $unmasks ->
    [yes] o mal se revela e conversa
   *[no] o mal conversa
} em voz alta. Então { $role ->
    [assassin] o Assassino
   *[other] quem for { role-name }
} aponta { $merlin ->
    [yes] outra pessoa. Se ela for Merlin
   *[no] seu alvo, como explicado abaixo. Se acertar
}, o mal vence de virada. Se não, vence o bem.
help-other-shot = { $instead ->
    [yes] Em vez disso, o mal
   *[no] O mal
} pode apontar { $guess ->
    [messengers] duas pessoas, e vence se forem os Mensageiros do bem
    [guinevere] uma pessoa como Guinevere, e só vence se for ela
   *[lovers] duas pessoas, e vence se forem Tristão e Isolda
}.
help-shot-recruit = Antes, o mal tem um palpite para achar o Servo Desleal. Se acertar, essa pessoa passa para o mal, e é ela quem aponta Merlin.
help-roles-title = { $chosen ->
    [yes] Papéis desta partida
   *[no] Os papéis
}
help-sees = { $count ->
    [0] Não vê ninguém.
    [1] Vê { $roles }.
   *[other] Vê { $roles }, sem saber quem é quem.
}
help-sees-each = Vê { $roles }, e sabe quem é quem.
help-loyalty-check = Em uma investigação, uma pessoa mostra a outra, em particular, um lado: bem ou mal. O papel continua secreto.
help-sees-leader = Vê qual lado o primeiro líder mostra.
help-seen = { $count ->
    [0] Invisível para todos.
   *[other] Visível para { $roles }.
}
help-further-title = Outros papéis
help-further-note = Quem vê quem vale para cada um destes, ou cada par, junto dos oito papéis acima.
help-modules-title = { $chosen ->
    [yes] Módulos desta partida
   *[no] Módulos
}
help-role = { $role ->
    [good-lancelot] { help-lancelot }
    [evil-lancelot] { help-lancelot }
    [cleric] Faz uma investigação, do primeiro líder, antes da primeira missão.
    [trickster] Pode mostrar qualquer lado em cada investigação. Todo investigado recebe o aparelho, para ninguém perceber.
    [untrustworthy-servant] Não pode jogar Fracasso. Após o terceiro sucesso, o mal tem um palpite para achá-lo. Se acertar, o Servo passa para o mal e dá o último palpite.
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
help-lancelot = Uma carta de Troca inverte os lados dos Lancelots: o que podem jogar, o que mostram nas investigações e com quem vencem. O que foi visto à noite não é atualizado.
help-sorcerer = Joga Sucesso ou Magia, nunca Fracasso. Uma Magia inverte o resultado da missão; duas se anulam.
help-lover = O mal pode vencer no final apontando os dois amantes.
help-rogue = Pode jogar uma carta de Ladino, que conta para o seu lado. Vence sozinho se ela sair na terceira missão do seu lado e em outra anterior que esse lado venceu. Aprovada a equipe, o líder entrega a Lanterna a um membro, que não pode jogar carta de Ladino. Com 5 ou 6 jogadores, isso começa na terceira missão.
help-messenger = Cada Mensageiro do bem pode jogar dois Recados do Bem, que valem como Sucessos. O do mal joga quantos Recados do Mal quiser, como Fracassos. Na missão 5, três Recados do Bem anulam um Fracasso, e dois do Mal somam um; se os dois lados tiverem o bastante, nada acontece. O mal pode vencer no fim se apontar os dois Mensageiros do bem.
help-rule = { $rule ->
    [lady] A Dama começa à direita do primeiro líder. Após a segunda, a terceira e a quarta missões, quem está com ela escolhe alguém que nunca a teve, vê seu lado em segredo e lhe passa a Dama. Vale mentir sobre o que viu.
    [excalibur] Antes de cada votação, o líder dá Excalibur a outro membro da equipe. Jogadas as cartas, essa pessoa pode inverter a de outro membro, e vê em segredo qual era. Sucesso vira Fracasso; Fracasso ou Magia vira Sucesso. Todos sabem de quem era a carta invertida. Assim, uma equipe do bem pode fracassar, e uma missão pode ter cinco Fracassos.
    [targeting] O líder escolhe para qual missão ainda não jogada a equipe vai, e a votação vale para as duas coisas. A missão 5 abre após dois sucessos. A marca de dois Fracassos fica na missão 4. A Dama e os Lancelots contam as missões jogadas.
    [plot] No começo de cada missão, o líder compra 1 carta (2 com sete ou oito jogadores, 3 com mais) e as dá abertamente a outras pessoas. Se vários quiserem jogar uma carta, vale o sentido horário a partir do líder.
    [trapper] Cada equipe tem um membro a mais. Jogadas as cartas, o líder vê em segredo a de um membro e a descarta. Todos sabem de quem era.
    [lancelot-late-switch] Troca tardia: da terceira missão em diante, cada uma começa com um sorteio entre 2 cartas de Troca e 3 em branco.
    [lancelot-early-switch] Troca precoce: toda missão começa com um sorteio entre 2 cartas de Troca e 4 em branco.
    [lancelot-foretold] Profecia: cinco cartas, tiradas de 2 Trocas e 5 em branco, ficam abertas, uma por missão. O Lancelot que for do mal tem que jogar Fracasso.
    [lancelot-no-switch] Sem troca: os Lancelots não mudam de lado e se conhecem, e o do Mal acorda com o mal.
    [senior-sees-junior] Veterano vê Novato: à noite, o Mensageiro Veterano descobre quem é o Novato.
    [anonymous-votes] Toda votação é secreta. Até o fim só aparecem os totais, e os robôs não dizem como votam. Quem vota primeiro por causa de uma Intriga continua votando às claras.
    [hidden-history] A lista de votos, as falas anteriores e a ajuda para iniciantes ficam ocultas até o fim. Continuam à vista as missões, as rejeições, a última votação e o que você descobriu.
   *[hidden-sorcerer] Feiticeiro oculto: nem o mal nem Merlin veem o Feiticeiro do Mal, que não vê ninguém.
}
help-plot-copies = { $small } com 5–6 jogadores, { $large } com 7 ou mais
help-plot-count = × { $count }
help-order = Jogadas as cartas, a ordem é Excalibur, Emboscada, Armadilha e, por fim, Magia. Uma carta aberta fica a salvo das duas primeiras.
help-rulings-title = Nossas decisões
help-rulings-note = Não achamos regra publicada para estes casos, então estas são nossas.
help-ruling = { $ruling ->
    [lancelot] Nenhum Lancelot dá o último palpite do mal.
    [lovers] Sem Merlin, o mal ainda tem um último palpite: os amantes.
    [servant] O Servo Desleal precisa de Merlin. Sem o Assassino, ele vê quem dará o último palpite do mal.
    [brute] Com Ordem livre, o Bruto pode jogar Fracasso nas três primeiras missões jogadas, seja qual for o número delas.
    [forfeit] Com Ordem livre, quando cinco rejeições derrubam uma missão, cai a última que foi proposta.
    [king] “O Rei Voltou” não veta uma quinta equipe que vai sem votação.
    [rogue] O Ladino do Mal não dá o golpe final. Se estiver com a Lanterna, seu Fracasso Ladino vira um Fracasso.
    [messengers] Um recado invertido ou descartado não é contado nem gasto.
   *[denied] Uma carta que seu papel proíbe vira Sucesso, ou Fracasso, se você só puder jogar Fracasso.
}
help-tips-title = Dicas para a primeira partida
help-tips =
    Bem: em missão que fracassou, { $doubt ->
        [yes] provavelmente havia
       *[no] havia
    } alguém do mal. Repare em quem foi e em quem votou a favor. É normal rejeitar uma equipe suspeita.
    Mal: um Sucesso na primeira missão pode garantir seu lugar nas que importam.
help-tip-merlin = Merlin: dê indiretas, nunca acuse. Acertar demais entrega você.
help-device-title = Dividindo o aparelho
help-device =
    Seu papel só aparece enquanto você segura o botão. Para rever, abra o menu e toque no seu nome.
    O botão da tabela lista todas as propostas e votos. A seta de desfazer volta uma proposta ou uma votação com as mãos.
    A partida é salva a cada passo. Pode fechar o app: ela estará lá quando você voltar.

plot-name = { $card ->
    [lead-to-victory] Rumo à Vitória
    [ambush] Emboscada
    [king-returns] O Rei Voltou
    [restore-your-honor] Lave Sua Honra
    [charge] Avante!
    [are-you-the-one] Será Você?
    [show-your-true-nature] Tire a Máscara
    [show-your-strength] Prove Seu Valor
   *[we-found-you] Te Pegamos!
}
plot-gist = { $card ->
    [lead-to-victory] Uso único: tome a coroa antes de o líder agir.
    [ambush] Uso único: espie uma carta jogada em uma missão.
    [king-returns] Uso único: vete uma equipe aprovada, como rejeição.
    [restore-your-honor] Na hora: pegue uma Intriga de outra pessoa.
    [charge] De agora em diante: vote aberto, antes dos outros.
    [are-you-the-one] Na hora: veja em segredo o lado de um vizinho.
    [show-your-true-nature] Na hora: mostre seu lado a quem você escolher.
    [show-your-strength] Na hora: o líder mostra o lado dele a você.
   *[we-found-you] Uso único: faça um membro da equipe jogar aberto.
}
tokens-title = Na mesa
token-held = { $token }: { $name }
face-up-token = Joga aberto
face-up-note = “Te Pegamos!” mostra esta carta à mesa toda.
news-king = { $name } vetou a última equipe.
news-looked = { $count ->
    [1] { $names } conferiu o próprio papel.
   *[other] { $names } conferiram seus papéis.
}
face-up-title = { $name } jogou { card-name }, com a carta aberta
news-armed = { $name } está com Excalibur.
allegiance-title = { $switch ->
    [yes] Os Lancelots trocam de lado
   *[no] Os Lancelots não trocam
}
revealed-title = { $name } é o Revelador, do mal
recruitment-title = { $recruited ->
    [yes] O mal recruta { $name }, que muda de lado
   *[no] { $name } não é o Servo Desleal
}
revealed-note = A segunda missão fracassada revela este papel. A pessoa segue no jogo.

cleric-notice = { $name } lidera primeiro e mostra um lado ao Clérigo.
check-prompt = { $source ->
    [lady] { $name }, use a Dama do Lago
    [are-you-the-one] { $name }, investigue um vizinho
   *[other] { $name }, mostre seu lado a alguém
}
check-note = { $source ->
    [lady] Toque em quem nunca ficou com ela. Você vê o lado da pessoa e passa a Dama.
    [are-you-the-one] Toque em um deles. Só você verá de que lado é.
   *[other] Toque em alguém. Só essa pessoa vai ver.
}
check-do = { $source ->
    [show-your-true-nature] Mostrar a { $name }
   *[other] Investigar { $name }
}
show-prompt = { $name }, mostre um lado
show-note = { $name } verá o lado que você mostrar. Só o Trapaceiro pode escolher.
show-note-cleric = { $narrated ->
    [yes] Você lidera primeiro e mostra um lado ao Clérigo. Se for o Mal, levante o polegar à noite.
   *[no] Você lidera primeiro e mostra um lado ao Clérigo. Só o Trapaceiro pode escolher.
}
show-picked = Você escolheu este lado: { side-name }.
show-do = Mostrar este lado
finding-hold = Segure para ver
finding-then = Depois, devolva o aparelho à mesa.
finding-side = { $name } mostra
finding-side-note = { $doubt ->
    [yes] Um papel desta partida pode mostrar o lado errado. Diga à mesa o que quiser.
   *[no] Diga à mesa o que quiser: vale mentir.
}
finding-card = { $first ->
    [yes] { $name } jogou
   *[no] A carta de { $name } é
}
finding-card-note = { $source ->
    [excalibur] Excalibur a transformou em { card-name }.
    [trapper] Ela é descartada e não conta.
   *[other] Ela volta para junto das outras.
} Diga à mesa o que quiser.

arm-prompt = { $name }, entregue Excalibur
arm-note = Toque em outro membro da equipe. Ele poderá inverter uma carta.
wield-prompt = { $name }, vai usar Excalibur?
wield-note = Todos já jogaram. Toque em alguém para inverter a carta e ver qual era.
wield-do = Inverter a carta
wield-decline = Não usar
target-prompt = { $name }, escolha a missão
target-note = { $locked ->
    [yes] Toque nela na trilha. A quinta abre após dois sucessos.
   *[no] Toque nela na trilha.
}
trapper-propose-note = { $two ->
    [yes] Vai um a mais, pois você descarta uma carta. Só cai com dois Fracassos.
   *[no] Toque em quem vai. É um a mais, pois você descarta uma carta.
}
trap-prompt = { $name }, descarte uma carta
trap-note = Toque em um membro. Só você verá a carta, e ela não conta.
trap-do = Descartar a carta

give-prompt = { $count ->
    [1] { $name }, dê esta Intriga
   *[other] { $name }, distribua { $count } Intrigas
}
give-do = Dar a { $name }
take-prompt = { $name }, pegue uma Intriga
take-do = Pegar de { $name }
offer-prompt = { $rivals ->
    [yes] Alguém joga “{ plot-name }”?
   *[no] { $name }, jogar “{ plot-name }”?
}
offer-note = { $card ->
    [lead-to-victory] Ela toma a liderança.
    [king-returns] Ela veta esta equipe, como uma rejeição.
    [we-found-you] Toque em um membro, que terá de jogar aberto.
   *[ambush] Toque em um membro para espiar a carta dele.
}{ $rivals ->
    [yes] { " " }Se vários quiserem, joga o primeiro da lista.
   *[no] { "" }
}
offer-do = Jogar
offer-decline = { $rivals ->
    [yes] Ninguém
   *[no] Agora não
}
fatal-card-title = Esta carta encerra o jogo
fatal-card-text = Vetar esta equipe é a quinta rejeição, e o mal vence.
forfeit-card-title = Esta carta perde a missão
forfeit-card-text = Vetar esta equipe é a quinta rejeição, e a missão fracassa.
plot-played-title = { $name } joga “{ plot-name }”
verdict-cancelled = O Rei Voltou
news-cancelled = Uma equipe vetada conta como rejeição.
open-vote-prompt = { $count ->
    [1] { $name }, vote primeiro
   *[other] Quem tem “Avante!” vota antes
}
open-vote-note = { $count ->
    [1] Você tem “Avante!”. Mostre o polegar e marque o voto.
   *[other] Mostrem o polegar juntos e marquem os votos.
}
open-vote-all = { $count ->
    [1] { ballot-name }
   *[other] { $approve ->
        [yes] Ambos aprovam
       *[no] Ambos rejeitam
    }
}
open-vote-split = Só { $name } aprova
open-votes = { $rejected ->
    [0] Voto aberto a favor: { $ayes }
   *[other] { $approved ->
        [0] Voto aberto contra: { $noes }
       *[other] A favor: { $ayes }; contra: { $noes }
    }
}
open-vote-rest = Os demais, votem nesta equipe
open-vote-ballot = Equipe: { $names }. { $votes }.

allegiance-name = { $switch ->
    [yes] Troca
   *[no] Nada muda
}
allegiance-card = Carta de Lancelot { $number }: { allegiance-name }{ $current ->
    [yes] , a mais recente
   *[no] { "" }
}
allegiance-note = { $switched ->
    [yes] Agora o Lancelot do Bem joga pelo mal, e o do Mal, pelo bem.
   *[no] Cada um joga pelo lado da própria carta.
}{ $foretold ->
    [yes] { " " }O que for do mal só joga Fracasso. A fileira prevê as cinco missões, na ordem em que forem jogadas.
   *[no] { "" }
}

card-note-roles = Todos veem as mesmas cartas. Se a sua for proibida, entra uma permitida.
card-note-face-up = Você joga aberto: a mesa toda verá sua carta.
approved-note-magic = { $two ->
    [yes] Só cai com dois Fracassos. A Magia inverte o resultado.
   *[no] Basta um Fracasso. A Magia inverte o resultado.
}
quest-result-magic = { quest-result }, { $magic ->
    [1] 1 Magia
   *[other] { $magic } Magias
}
magic-note = { $magic ->
    [1] { $short ->
        [yes] Um Fracasso não bastava, mas a Magia inverte o resultado.
       *[no] A Magia inverte o resultado.
    }
   *[other] { $short ->
        [yes] As Magias se anulam, e um Fracasso não basta.
       *[no] As duas Magias se anulam.
    }
}

recruit-prompt = { role-name }, quem é o Servo Desleal?
recruit-note = O mal pode conversar. Se acertar, essa pessoa muda de lado.
recruit-text = É um palpite só. Depois vem o de quem é Merlin.
recruit-yes = Recrutar
recruitment-missed = Sem recruta
recruitment-note = { $recruited ->
    [yes] Agora o Servo Desleal dá o último palpite do mal.
   *[no] O Servo segue do bem. O mal ainda tem o último palpite.
}
shot-prompt-other = { $guess ->
    [lovers] { $name }, quem são os amantes?
    [messengers] { $name }, quem são os Mensageiros?
    [guinevere] { $name }, quem é Guinevere?
   *[merlin] { $name }, quem é Merlin?
}
lovers-name = Tristão e Isolda
messengers-name = Mensageiros
watch-name = A Lanterna
watch-gist = Quem está com ela não pode jogar carta de Ladino nesta missão.
watch-prompt = { $name }, entregue a Lanterna
watch-note = Toque em um membro. Ele não joga carta de Ladino.
card-note-watched = Você está com a Lanterna: nada de carta de Ladino. Uma carta proibida é trocada.
messages-tally = Recados até agora: { $good } do bem, { $evil } do mal
backup-rule = Reforços: 3 Recados do Bem tiram um Fracasso; 2 do Mal somam um.
backup-note = { $side ->
    [good] Os reforços do bem anulam um Fracasso.
   *[evil] Os reforços do mal somam um Fracasso.
}
say-quest-1 = Vai começar a primeira missão.
say-quest-2 = Vai começar a segunda missão.
say-quest-3 = Vai começar a terceira missão.
say-quest-4 = Vai começar a quarta missão.
say-quest-5 = Vai começar a quinta missão.
say-team-2 = Escolha duas pessoas.
say-team-3 = Escolha três pessoas.
say-team-4 = Escolha quatro pessoas.
say-team-5 = Escolha uma equipe de cinco.
say-team-6 = Escolha seis pessoas.
say-two-fails = A quarta missão só é perdida com duas cartas de Fracasso.
say-next-leader-1 = A coroa muda de mãos.
say-next-leader-2 = Um novo líder pode tentar.
say-fifth-team = Cuidado! Esta já é a quinta equipe.
say-five-lose-game = Se cinco equipes seguidas forem rejeitadas, a vitória é do mal.
say-five-lose-quest = Se cinco equipes seguidas forem rejeitadas, a missão fracassa.
say-fifth-goes = A quinta equipe vai sem votação.

say-talk = A equipe foi escolhida. Podem conversar.
say-ballot = Agora, o voto é secreto.
say-count-ready = Atenção, vamos votar.
say-count-3 = Três...
say-count-2 = Dois.
say-count-1 = Falta um.
say-count-0 = Agora!
say-approved-1 = A equipe foi aprovada.
say-approved-2 = Aprovada! A equipe segue viagem.
say-approved-3 = A mesa disse que sim.
say-rejected-1 = A equipe foi rejeitada.
say-rejected-2 = Rejeitada! Essa equipe fica em casa.
say-rejected-3 = A mesa disse que não.
say-tied = Deu empate, então a equipe foi rejeitada.
say-time-up = O tempo acabou.

say-cards-in-1 = As cartas foram jogadas. Mostrem para todos.
say-cards-in-2 = A equipe voltou. Venham todos ver.
say-succeeded-1 = A missão deu certo!
say-succeeded-2 = Sucesso! O castelo está em festa.
say-succeeded-3 = Boas notícias! A missão foi um sucesso.
say-failed-1 = A missão deu errado.
say-failed-2 = Que desastre! A missão está perdida.
say-failed-3 = Péssimas notícias. A missão foi um fracasso.

say-lady = A Dama do Lago aparece.
say-lady-rule = Quem está com ela descobre em segredo se alguém é do bem ou do mal, e pode mentir.
say-arm = Líder, entregue Excalibur para alguém da equipe.
say-arm-rule = Ela pode inverter a carta de missão de outra pessoa.
say-wield = A espada pode ser usada agora.
say-wielded = A espada entra em ação. Uma carta foi invertida.
say-sheathed = Excalibur não foi usada.
say-target = Escolha qual será a missão.
say-target-rule = A ordem é livre, mas a quinta só abre depois de dois sucessos.
say-trap = Agora o líder joga uma carta fora.
say-trap-rule = Só você vai ver essa carta, e ela não conta.
say-watch = Agora o líder entrega a Lanterna para alguém da equipe.
say-watch-rule = Essa pessoa não pode jogar carta de Ladino.
say-good-backup = Chegam reforços, e um Fracasso é anulado.
say-evil-backup = O mal recebe reforços e ganha mais um Fracasso.
say-plots = Líder, distribua as cartas de intriga.
say-plots-rule = Cada uma tem um poder, explicado na tela.
say-plot-offer = Uma carta de intriga pode ser jogada agora.
say-plot-played = Uma carta de intriga foi jogada.
say-king-returns = O rei voltou! Essa equipe não vai mais.
say-face-up = Uma carta é mostrada para todos.
say-switch = Lancelot do Bem e Lancelot do Mal, troquem de lado!
say-no-switch = Desta vez, ninguém troca de lado.
say-revealer = Um agente do mal foi desmascarado!

say-last-chance = O bem venceu três missões, mas o mal ainda tem uma chance.
say-name-servant = Quem é o Servo Desleal?
say-recruited = O Servo Desleal passa para o lado do mal, e pega sua adaga.
say-not-recruited = Esse palpite está errado.
say-assassin = Chegou a vez do Assassino.
say-name-merlin = Qual de vocês é Merlin?
say-name-lovers = Quem são os dois amantes?
say-name-messengers = Quem são os dois Mensageiros do bem?
say-name-guinevere = Qual de vocês é Guinevere?
say-strike = O golpe foi dado.
say-hit = Merlin foi descoberto!
say-miss = Essa pessoa não é Merlin.
say-real-merlin = Aqui está o verdadeiro Merlin.
say-masks-off = Agora caem todas as máscaras.
say-good-wins = Vitória do bem! O reino está em paz.
say-evil-wins = Vitória do mal. As trevas dominam o reino.
say-rogue-wins = O Ladino vence sozinho!

say-teach-sides = Cada pessoa vai receber uma carta secreta, do bem ou do mal.
say-teach-evil-2 = Duas pessoas são do mal.
say-teach-evil-3 = Três pessoas são do mal.
say-teach-evil-4 = Aqui, quatro pessoas são do mal.
say-teach-knowing = Quem é do mal conhece seus aliados. Quem é do bem precisa adivinhar.
say-teach-good-goal = São cinco missões. O bem vence se três derem certo.
say-teach-evil-goal = Se três derem errado, a vitória é do mal.
say-teach-leader = O líder usa a coroa e escolhe uma equipe para a missão.
say-teach-sizes = Os números no alto da tela dizem quantas pessoas vão.
say-teach-vote = Todo mundo vota. A equipe só vai se mais da metade aprovar.
say-teach-doubt = Vote contra se achar que alguém da equipe é do mal.
say-teach-crown = Se a equipe for rejeitada, a próxima pessoa vira líder e escolhe de novo.
say-teach-cards = Na missão, cada membro da equipe joga uma carta secreta.
say-teach-choice = Quem é do bem sempre joga Sucesso. Quem é do mal pode jogar Sucesso ou Fracasso.
say-teach-one-fail = As cartas são embaralhadas. Um único Fracasso estraga tudo.
say-teach-merlin = Merlin é do bem e sabe quem é do mal. Mas precisa ficar escondido.
say-teach-shot = Depois de três sucessos, o mal ainda vence se adivinhar quem é Merlin.
say-teach-lovers = Duas pessoas do bem são amantes. O mal vence se apontar as duas no final.
say-teach-percival = Percival é do bem e sabe quem é Merlin.
say-teach-morgana = Morgana é do mal e, para ele, parece ser Merlin.
say-teach-mordred = Mordred é do mal, mas fica invisível para Merlin.
say-teach-oberon = Oberon é do mal, mas é um estranho para os próprios aliados.
say-teach-guinevere = O mal também vence se descobrir a rainha Guinevere.
say-teach-messengers = Os recados podem virar a quinta missão. O mal pode procurar os dois Mensageiros do bem.
say-teach-rogue = Um Ladino vence sozinho se a carta dele decidir o jogo e já tiver ajudado antes.
say-teach-anonymous = Nesta partida os votos são secretos. Só aparece o resultado.
say-teach-hidden = Nada fica anotado, então usem a memória.
say-teach-others = Estas cartas mudam as regras. Toque nelas para saber mais.
say-teach-talk = Diga o que quiser, verdade ou mentira. Nunca mostre sua carta.
say-teach-try-vote = Vamos treinar uma votação. Polegar para cima é sim, para baixo é não.
say-teach-thumbs = Toque em quem está com o polegar para baixo. Depois, toque no resultado.
say-teach-try-card = Agora, teste uma carta de missão. Imagine que você é do mal e escolha.
game-summary = Avalon · { player-count } · missão { $quest }
deal-note = Papel { $number } de { $count }. Não deixe ninguém ver a tela.
hold-for-role = Segure para ver seu papel
look-title = Conferir seu papel
look-note = O registro da mesa vai mostrar que você olhou.
look-not-now = Antes, termine a etapa que está na tela.
redeal-heading = Alguém viu um segredo?
redeal = Sortear de novo
redeal-title = Sortear de novo?
redeal-text = Esta partida acaba, e os mesmos jogadores recebem novos papéis do mesmo elenco.

quest-title = Missão { $number }
quest-short = M{ $number }
quest-spot = Missão { $number }: equipe de { $size }{ $two ->
    [yes] , só cai com dois Fracassos
   *[no] { "" }
}{ $state ->
    [success] , cumprida
    [fail] , fracassada
    [current] , em andamento
   *[ahead] { "" }
}
two-fails-mark = 2 Frac.
rejections = { $count } de { $limit } rejeições
rejections-unlimited = { $count ->
    [1] 1 rejeição
   *[other] { $count } rejeições
}
badge-leader = Líder
badge-member = Na equipe
badge-approved = Aprovou
badge-rejected = Rejeitou
tally = { $more } a { $fewer }
team-is = Equipe: { $names }
team-was = Cartas de { $names }
played-by = { $fails ->
    [0] Nenhum Fracasso veio de { $names }.
    [1] Entre { $names }, alguém jogou Fracasso.
   *[other] Entre { $names }, { $fails } jogaram Fracasso.
}

propose-prompt = { $name }, escolha { $size } para a missão
propose-note = { $two ->
    [yes] Toque em quem vai. Esta missão só cai com dois Fracassos.
   *[no] Converse e toque em quem vai. Você também pode ir.
}
propose = Propor esta equipe
propose-last = Repetir equipe
propose-ready-note = Conversem e depois abram a votação.
propose-more = Escolha mais { $count }
propose-fewer = Tire { $count } da equipe
news-rejected = A última equipe foi rejeitada por { $tally }{ $tied ->
    [yes] : empate rejeita.
   *[no] .
}
verdict-rejected = Rejeitada
verdict-tally = { $tied ->
    [yes] Empate, { $tally }
   *[no] { $tally }
}
verdict-forfeited = Missão { $number } perdida
verdict-quest = { $result ->
    [fail] Perdida
   *[success] Cumprida
}{ $fails ->
    [0] { "" }
    [1] { " " }(1 Fracasso)
   *[other] { " " }({ $fails } Fracassos)
}
news-forfeited = A missão { $number } fracassou por cinco rejeições.
last-proposal = { $fatal ->
    [yes] Última chance: se rejeitarem esta equipe, o mal vence.
   *[no] { $rule ->
        [fifth-team-goes] Esta é a quinta equipe: ela vai sem votação.
       *[other] Última chance: se rejeitarem esta equipe, a missão fracassa.
    }
}
vote-prompt = Todos, votem nesta equipe
vote-note = { $secret ->
    [yes] Passem o aparelho. Todos os votos aparecem no final.
   *[no] No “Agora!”: polegar para cima aprova, para baixo rejeita.
}
vote-call = { $secret ->
    [yes] Iniciar votação
   *[no] Abrir votação
}
countdown-note = Polegar para cima aprova, para baixo rejeita.
countdown-wait = Contando…
count-prompt = Copie os polegares da mesa
count-note = { $computers ->
    [yes] Toque em alguém para virar o polegar. Os robôs votam depois.
   *[no] Toque em alguém para virar o polegar. Depois, no resultado.
}
count-turn-all = Virar todos
count-result = { $approved ->
    [yes] Aprovada, { $tally }
   *[no] { $tied ->
        [yes] Rejeitada: { $tally }, empate
       *[no] Rejeitada, { $tally }
    }
}
count-so-far = { $ayes } a favor, { $noes } contra
fatal-vote-title = Esta votação encerra o jogo
fatal-vote-text = Com { $ayes } a favor e { $noes } contra, a quinta equipe é rejeitada e o mal vence. A contagem está certa?
fatal-vote-yes = Sim, o mal vence
ballot-note = Seu voto fica em segredo até todos votarem.
anonymous-note = O voto é secreto. Até o fim só aparecem os totais.
ballot-prompt = { $name }, dê seu voto
ballot-name = { $approve ->
    [yes] Aprovar
   *[no] Rejeitar
}
ballot-outcome = { $approve ->
    [yes] Você vai aprovar esta equipe.
   *[no] Você vai rejeitar esta equipe.
}
ballot-cast = Confirmar voto
ballot-call-off = Cancelar a votação
ballot-called-off = A votação foi cancelada. Ninguém viu os votos.
undone-avalon = { $what ->
    [team] A equipe de { $name } foi desfeita.
    [vote] A votação foi desfeita.
    [quest] A escolha de missão de { $name } foi desfeita.
    [plot] A jogada de Intriga de { $name } foi desfeita.
   *[choice] A escolha de { $name } foi desfeita.
}

approved-prompt = Aprovada, { $tally }
unopposed-prompt = A quinta equipe vai
approved-note = { $two ->
    [yes] Cada membro joga uma carta. Só cai com dois Fracassos.
   *[no] Cada membro joga uma carta. Um Fracasso derruba a missão.
}
start-quest = Começar a missão
card-name = { $card ->
    [fail] Fracasso
    [magic] Magia
    [rogue-success] Sucesso Ladino
    [rogue-fail] Fracasso Ladino
    [good-message] Recado do Bem
    [evil-message] Recado do Mal
   *[success] Sucesso
}
card-cover-note = Jogue sua carta de missão sem ninguém ver.
card-cover-first = { $approval }. { card-cover-note }
card-prompt = { $name }, escolha uma carta
card-note = Se você é do bem, as duas valem Sucesso. Se é do mal, vale a que escolher.
card-picked = Você escolheu esta carta: { card-name }.
picked-unnamed = Você escolheu a carta marcada.
card-play = Jogar esta carta
reveal-prompt = Deixe o aparelho à vista de todos
reveal-turn = Virar as cartas
reveal-turning = Virando as cartas
quest-result = { $result ->
    [fail] Missão perdida
   *[success] Missão cumprida
}: { $fails ->
    [0] sem Fracassos
    [1] 1 Fracasso
   *[other] { $fails } Fracassos
}
one-fail-short = Um Fracasso não basta: esta missão exigia dois.

shot-prompt = { role-name }, quem é Merlin?
shot-note = Última chance do mal: conversem abertamente e toquem em alguém.
shot-none = Toque em alguém
shot-aimed = Apontar { $name }
pair-none = Toque em dois
pair-aimed = Apontar os dois
guess-title = { $guess ->
    [lovers] { $names } são os amantes?
    [messengers] { $names } são os Mensageiros do bem?
    [guinevere] { $names } é Guinevere?
    [servant] { $names } é o Servo Desleal?
   *[merlin] { $names } é Merlin?
}
shot-text = É um palpite só, e ele encerra o jogo.
shot-yes = Atacar
refusal-own-target = Você não pode se apontar. Escolha outra pessoa.
unmasking-title = Fim de jogo
unmasking-note = Agora todas as cartas são viradas.
unmasking-role = { $name }: { role-name }
cast-title = Nesta partida
tip = { $moment ->
    [vote] A votação só decide se esta equipe vai.
    [rejected] Rejeitar é normal. Veja quem queria essa equipe.
    [succeeded] Isso prova pouco: o mal também joga Sucesso.
    [failed] Pergunte o que cada um da equipe jogou.
    [two-failed] Mais uma missão perdida, e o mal vence.
    [merlin] Cuidado: o mal está procurando Merlin.
    [shot] Quem parecia saber quais equipes eram seguras?
   *[team] Ainda sem pistas, qualquer equipe serve.
}
lesson-title = Ensine a gente
lesson-next = Próximo
lesson-back = Anterior
lesson-resume = Continuar
lesson-pick = Escolha uma carta
lesson-done = Vamos jogar
score-title = Placar
score-team = Missão { $number }: monte uma equipe de { $size }
score-team-note = Conversem e votem. Depois, toque no resultado.
score-vote = { $approved ->
    [yes] Aprovada
   *[no] Rejeitada
}
score-quest = Como foi a missão { $number }?
score-watch = O líder entrega a Lanterna.
score-result = { $result ->
    [fail] Fracassou
   *[success] Deu certo
}
score-guess = { $merlin ->
    [yes] O mal sabe quem é Merlin?
   *[no] O mal acerta o golpe final?
}
score-guess-note = O mal pode conversar abertamente e tem um palpite.
score-guessed = { $right ->
    [yes] O mal acertou
   *[no] O mal errou
}
score-rogue = O { role-name } venceu sozinho?
score-rogue-note = A carta dele deve estar nesta missão e em outra anterior com o mesmo resultado.
score-rogue-answer = { $wins ->
    [yes] Venceu
   *[no] Não venceu
}
score-restart = Nova partida
score-restart-title = Começar outra partida?
score-restart-text = O placar é zerado, e em seguida vem a noite.
board-map-round-table = Távola Redonda
board-map-fraction = { $count }/{ $limit }
board-map-gauge = { $way ->
    [engines] Catapultas
    [swords] Esp. pretas
   *[dead] Mortos
}
board-map-to-go = { $won ->
    [yes] Vence: { $count }
   *[no] Perde: { $count }
}
board-map-black-total = { $hidden ->
    [0] { $shown }
   *[other] { $shown ->
        [0] ?
       *[other] { $shown }+?
    }
}
board-map-stake = { $won ->
    [yes] Se vencer
   *[no] Se perder
}
board-map-result = { $won ->
    [yes] Vencida
   *[no] Perdida
}
board-map-standing = { $standing ->
    [dying] Morrendo
    [dead] Morreu
    [unmasked] Traidor
   *[loyal] Leal
}

board-map-siege-state = { $engines ->
    [0] Não há catapultas diante das muralhas.
    [1] Há 1 catapulta diante das muralhas.
   *[other] Há { $engines } catapultas diante das muralhas.
} { $left ->
    [0] Camelot caiu.
   *[other] Com mais { $left }, Camelot cai.
}
board-map-swords-state = { $white ->
    [1] 1 espada branca
   *[other] { $white } espadas brancas
} e { $black ->
    [1] 1 preta
   *[other] { $black } pretas
}, de { $limit } no total.
board-map-swords-rules =
    Missões vencidas dão espadas brancas, e as perdidas, pretas. O Mal vence na hora com { $fatal } espadas pretas.
    Com { $limit } espadas na mesa, o jogo acaba, e os cavaleiros Leais vencem se houver mais brancas que pretas.{ $traitor ->
        [yes] { " " }Antes, um Traidor ainda vivo e oculto torna pretas 2 espadas brancas.
       *[no] { "" }
    }
board-map-combat-state =
    Os cavaleiros têm { $white }, contra { $hidden ->
        [0] { $shown }.
        [1] { $shown } e 1 carta fechada.
       *[other] { $shown } e { $hidden } cartas fechadas.
    }
    { $needed ->
        [0] Os grupos estão completos.
        [1] Mais 1 carta de Luta completa os grupos.
       *[other] Mais { $needed } cartas de Luta completam os grupos.
    }
    { $blows ->
        [0] As casas pretas estão cheias.
        [1] A próxima carta preta aqui { $short ->
            [yes] põe a missão a perder.
           *[no] encerra o combate.
        }
       *[other] Mais { $blows } cartas pretas { $short ->
            [yes] põem a missão a perder.
           *[no] encerram o combate.
        }
    }
board-map-war-state =
    { $needed ->
        [0] A sequência está completa.
        [1] Um { $next } vence a guerra.
       *[other] Agora precisa de um { $next }, e de { $needed } cartas ao todo.
    }
    { $blows ->
        [0] A guerra está perdida.
        [1] Mais um guerreiro, e ela está perdida.
       *[other] Mais { $blows } guerreiros, e ela está perdida.
    }
board-map-river-state =
    { $win ->
        [0] A espada chegou aos cavaleiros.
        [1] Mais 1 descarte conquista a espada.
       *[other] Mais { $win } descartes conquistam a espada.
    }
    { $lose ->
        [0] O Mal ficou com ela.
        [1] Mais uma carta preta de Excalibur, e ela se perde.
       *[other] Mais { $lose } cartas pretas de Excalibur, e ela se perde.
    }
board-map-grail-state =
    Os cavaleiros têm { $white ->
        [1] 1 casa
       *[other] { $white } casas
    }, contra { $black } do Mal, e { $needed ->
        [0] não precisam de mais cartas.
        [1] precisam de mais 1 carta de Graal.
       *[other] precisam de mais { $needed } cartas de Graal.
    }{ $forest ->
        [yes] { " " }Nenhuma pode ser baixada enquanto durar a Floresta Sombria.
       *[no] { "" }
    }
    { $blows ->
        [0] O Graal está perdido.
        [1] A próxima carta preta aqui pode pôr tudo a perder.
       *[other] Só mais { $blows } cartas pretas já podem pôr tudo a perder.
    }
board-map-over = { $won ->
    [yes] Os cavaleiros venceram esta missão.
   *[no] Os cavaleiros perderam esta missão.
} { $place ->
    [lancelot] O Dragão tomou o lugar dela.
   *[other] Agora, cada carta preta dela põe uma catapulta.
}
board-map-if-won = { $swords ->
    [1] 1 espada branca
   *[other] { $swords } espadas brancas
}. Os cavaleiros aqui ganham { $life } de vida e dividem { $cards } cartas.{ $relic ->
    [none] { "" }
   *[other] { " " }Um deles leva { relic-in-sentence }.
}
board-map-if-lost = { $swords ->
    [1] 1 espada preta
   *[other] { $swords } espadas pretas
}{ $engines ->
    [0] { "" }
   *[other] { " " }e { $engines } catapultas
}. Os cavaleiros aqui perdem { $life } de vida.{ $relic ->
    [none] { "" }
   *[other] { " " }A relíquia se perde.
}
board-map-present = Aqui: { $names }.
board-map-here = Aqui agora
board-map-rules = Como funciona

board-map-player-state = { $place ->
    [camelot] Em Camelot
   *[other] N{ place-in-sentence }
}, com { $life } de vida e { $cards ->
    [1] 1 carta
   *[other] { $cards } cartas
}.
board-map-standing-means = { $standing ->
    [dying] Morrendo: só o Santo Graal pode salvar sua vida antes do fim deste turno.
    [dead] Morreu. Não joga mais, mas ainda vence se o seu lado vencer.
    [unmasked] O Traidor desmascarado. A cada turno, tira uma carta de um cavaleiro e põe uma catapulta ou compra uma carta preta.
   *[loyal] Sofreu uma acusação e provou ser Leal.
}
board-map-has-accused = Já usou sua única acusação.
board-map-their-turn = Está jogando agora.
board-map-look = Ver minhas cartas
board-map-look-note = Ou segure seu nome no tabuleiro, a qualquer hora.
board-map-glanced = Estas cartas foram vistas desde a última jogada da pessoa.
board-map-relics = Relíquias

board-map-piles = Cartas para comprar: brancas, { $white }; pretas, { $black }.
place-name = { $place ->
    [black-knight] Cavaleiro Negro
    [lancelot] Lancelot
    [dragon] Dragão
    [excalibur] Excalibur
    [grail] Santo Graal
    [saxons] Guerra Saxã
    [picts] Guerra Picta
   *[camelot] Camelot
}
place-in-sentence = { $place ->
    [black-knight] a missão do Cavaleiro Negro
    [lancelot] a missão de Lancelot
    [dragon] a missão do Dragão
    [excalibur] a missão de Excalibur
    [grail] a missão do Graal
    [saxons] a Guerra Saxã
    [picts] a Guerra Picta
   *[camelot] Camelot
}
glossary-place-gist = { $place ->
    [black-knight] Um cavaleiro baixa dois pares de Luta para superar 4 cartas pretas.
    [lancelot] Um cavaleiro baixa uma trinca e um par de Luta para superar 5 cartas pretas.
    [dragon] Juntos, baixem três trincas de Luta para superar 5 cartas pretas.
    [excalibur] Descarte quaisquer cartas para puxar a espada 5 passos até sua margem.
    [grail] Encha as 7 casas com cartas de Graal antes que o Desespero as ocupe.
    [saxons] Baixe Luta 1, 2, 3, 4 e 5, em ordem, antes que cheguem 4 saxões.
    [picts] Baixe Luta 1, 2, 3, 4 e 5, em ordem, antes que cheguem 4 pictos.
   *[camelot] Compre 2 cartas brancas aqui, ou ataque uma catapulta.
}
glossary-camelot =
    Na 12ª catapulta, o jogo está perdido.{ $short ->
        [yes] { "" }
       *[no] { " " }Com 12 cartas ou mais na mão, você não pode comprar aqui.
    }
    Para atacar uma catapulta, descarte cartas de Luta e role um dado de oito lados. Se a soma delas for maior, uma catapulta cai. Se não, você perde 1 vida. Uma soma de 9 sempre vence.
glossary-combat =
    Baixe uma carta de Luta por ação, em qualquer ordem. Cada grupo precisa de um valor diferente.
    { $short ->
        [yes] Se as casas pretas encherem primeiro, a missão está perdida. Se forem as suas, comparam-se os totais.
       *[no] Quando um dos lados ocupa sua última casa, comparam-se os totais, mesmo com seus grupos incompletos.
    } Os cavaleiros precisam do total maior: empate é derrota.
glossary-excalibur = Cada carta que você descarta aqui, fechada, puxa a espada 1 passo para o seu lado. Cada carta preta de Excalibur a puxa 1 passo de volta. Ela começa no meio do rio, a 5 passos de cada margem.
glossary-grail = As cartas de Graal enchem a fileira por uma ponta, e o Desespero, pela outra. Com a fileira cheia, uma carta nova é descartada junto com a mais próxima do outro lado, liberando uma casa.
glossary-war = Baixe uma carta por ação; qualquer cavaleiro aqui pode baixar a seguinte. A última carta vence a guerra na hora, e o quarto guerreiro traz a derrota na hora.
glossary-leaving = { $solo ->
    [yes] Se você sair, suas cartas aqui são descartadas. As pretas ficam.
   *[no] Cabem quantos cavaleiros quiserem. { $place ->
        [excalibur] Quando eles saem, a espada fica onde está.
       *[other] { $short ->
            [yes] Se o último sair, as cartas brancas daqui são descartadas.
           *[no] Quando eles saem, as cartas ficam.
        }
    }
} { $place ->
    [lancelot] Vencida ou perdida, ela dá lugar ao Dragão.
    [dragon] Ela abre quando a missão de Lancelot acaba, e só é jogada uma vez.
   *[other] { $restarts ->
        [yes] Vencida ou perdida, a missão recomeça.
       *[no] A missão só é jogada uma vez.
    }
}
glossary-victory = Vitória: { $swords ->
    [1] 1 espada branca
   *[other] { $swords } espadas brancas
}. { $solo ->
    [yes] O cavaleiro aqui ganha { $life } de vida e { $cards } cartas.
   *[no] Os cavaleiros aqui ganham { $life } de vida cada e dividem { $cards } cartas.
}{ $relic ->
    [none] { "" }
   *[other] { " " }Quem a concluir leva { relic-in-sentence }.
}
glossary-defeat = Derrota: { $swords ->
    [1] 1 espada preta
   *[other] { $swords } espadas pretas
}{ $engines ->
    [0] { "" }
   *[other] { " " }e { $engines } catapultas
}. Quem estiver aqui perde { $life } de vida.{ $relic ->
    [none] { "" }
   *[other] { " " }A relíquia se perde.
}

white-name = { $card ->
    [fight-1] Luta 1
    [fight-2] Luta 2
    [fight-3] Luta 3
    [fight-4] Luta 4
    [fight-5] Luta 5
    [grail] Graal
    [merlin] Merlin
    [clairvoyance] Vidência
    [convocation] Convocação
    [fate] Destino
    [heroism] Heroísmo
    [lady-of-the-lake] Dama do Lago
    [messenger] Mensageiro
    [piety] Devoção
   *[reinforcements] Reforços
}
glossary-white-gist = { $card ->
    [grail] Ocupa uma casa na missão do Graal.
    [merlin] { $short ->
        [yes] Desfaça a última carta preta, se era comum.
       *[no] Tire uma catapulta, um guerreiro ou a última carta preta comum de uma missão.
    }
    [clairvoyance] Veja as 5 cartas pretas do topo e devolva-as na ordem que quiser.
    [convocation] Todos podem voltar de graça. Quem estiver em Camelot divide uma carta por cabeça.
    [fate] Cada cavaleiro compra 1 carta. Ou o Traidor a usa para se revelar.
    [heroism] Uma missão dá 1 espada a mais: branca na vitória, preta na derrota.
    [lady-of-the-lake] Puxe Excalibur 1 passo. Se essa missão já acabou, ganhe 2 vidas.
    [messenger] Dê de 1 a 3 cartas suas a um cavaleiro qualquer.
    [piety] Ganhe 3 vidas, ou dê 1 a cada um dos outros.
    [reinforcements] Compre 4 cartas, ou deixe cada um dos outros comprar 1.
   *[fight] Vale { $value } em combate, em guerra ou contra uma catapulta.
}
glossary-white = { $card ->
    [merlin] { $short ->
        [yes] Ele desfaz a carta, o guerreiro dela ou o passo de Excalibur. É tarde demais se a carta encerrou uma missão, virou catapulta ou tirou uma carta de Graal.
       *[no] Ele não move Excalibur nem tira uma carta especial, como Desolação.
    }
        Três Merlins, de quaisquer mãos, anulam uma carta preta especial assim que ela é comprada. Isso não gasta ação e vale no turno de qualquer um.
    [convocation] Quem já estava em Camelot também conta. Voltar conta como sair da sua missão.
    [fate] Se o Traidor se revelar, cada cavaleiro descarta 2 cartas em vez de comprar, e nenhuma espada entra.
    [heroism] Fica lá até essa missão acabar, mesmo que todos saiam.
    [lady-of-the-lake] Se isso vencer a missão, você leva Excalibur onde quer que esteja. Só os cavaleiros na missão ganham vida e cartas.
    [messenger] Elas vão fechadas, a qualquer distância, e você não recebe nada em troca.
    [piety] A vida nunca passa de 6.
   *[other] { "" }
}
glossary-kind = Carta { $white ->
    [yes] branca
   *[no] preta
} { $special ->
    [yes] especial
   *[no] comum
} · { $copies } no baralho

black-name = { $card ->
    [black-knight] Cavaleiro Negro { $value }
    [lancelot] Lancelot { $value }
    [dragon] Dragão { $value }
    [excalibur] Excalibur
    [despair] Desespero
    [saxons] Saxões
    [picts] Pictos
    [mercenaries] Mercenários
    [desolation] Desolação
    [dark-forest] Floresta Sombria
    [guinevere] Guinevere
    [mists-of-avalon] Brumas de Avalon
    [mordred] Mordred
    [vivien] Viviane
   *[morgan] Morgana
}
glossary-black-gist = { $card ->
    [black-knight] Soma { $value } ao total do Cavaleiro Negro.
    [lancelot] Soma { $value } ao total de Lancelot.
    [dragon] Soma { $value } ao total do Dragão.
    [excalibur] Excalibur desliza 1 passo rumo ao Mal.
    [despair] Ocupa uma casa na missão do Graal ou, se estiver cheia, tira um Graal.
    [saxons] Chega um saxão. No quarto, essa guerra está perdida.
    [picts] Chega um picto. No quarto, essa guerra está perdida.
    [mercenaries] Um guerreiro entra na guerra escolhida por quem comprou.
    [morgan-1] Um voluntário descarta 3 cartas, ou cada cavaleiro descarta 1.
    [morgan-2] Se esta carta não for anulada, saem mais três, e nada pode impedi-las.
    [morgan-3] Entram duas catapultas.
    [morgan-4] Cada cavaleiro perde 1 vida.
    [morgan-5] Um voluntário perde 2 vidas, ou cada cavaleiro descarta 1 carta.
    [desolation] { $short ->
        [yes] Age como um Desespero que um único Merlin não desfaz.
       *[no] Tira uma carta de Graal da missão e ainda ocupa uma casa.
    }
    [dark-forest] Ninguém baixa Graal até os cavaleiros vencerem uma missão.
    [guinevere] Todos os cavaleiros voltam a Camelot, e o turno acaba.
    [mists-of-avalon] De agora em diante, toda missão perdida dá 1 espada preta a mais.
    [mordred] Uma guerra passa a exigir uma segunda Luta 5 no final.
   *[vivien] Ninguém joga Merlin até os cavaleiros vencerem uma missão.
}
glossary-black-combat = Quem a compra a baixa aberta ou fechada. O cavaleiro que a baixar fechada compra 1 carta branca.
glossary-black-two-sided = Vale { $lancelot } para Lancelot e { $dragon } para o Dragão.
glossary-black-late = Depois que { place-in-sentence } acaba, esta carta põe uma catapulta.
glossary-black = { $card ->
    [morgan-5] O voluntário precisa ter 2 vidas, e podem ser as últimas.
    [desolation] Depois de baixada, só uma carta de Graal a tira.
    [guinevere] As cartas brancas { $short ->
        [yes] de toda missão que um cavaleiro deixar
       *[no] das missões solo
    } são descartadas. Quem a comprou fica sem ação heroica.
    [mordred] Quem a comprou escolhe a guerra. Mordred vai embora quando ela acaba.
   *[other] { "" }
}
glossary-black-special = Três Merlins, ou Excalibur, podem anulá-la assim que é comprada.

knight-name = { $knight ->
    [arthur] Rei Arthur
    [galahad] Sir Galahad
    [gawain] Sir Gawain
    [kay] Sir Kay
    [palamedes] Sir Palamedes
    [percival] Sir Percival
    [tristan] Sir Tristão
   *[squire] Escudeiro
}
glossary-knight-gist = { $knight ->
    [arthur] Uma vez por turno, pode trocar uma carta com alguém, de graça.
    [galahad] Uma vez por turno, pode jogar uma branca especial de graça.
    [gawain] Compra 3 cartas em Camelot, e não 2.
    [kay] Pode somar uma Luta após revelar um combate ou rolar o dado.
    [palamedes] Ganha 1 vida extra em cada missão vencida com ele lá.
    [percival] Pode espiar a carta preta do topo antes de escolher um mal.
    [tristan] Sai de Camelot de graça.
   *[squire] Não tem poder até virar cavaleiro em uma missão vencida.
}
glossary-knight = { $knight ->
    [arthur] Cada um escolhe uma carta sem o outro ver, e não vale recusar. Faça isso antes, entre ou depois das suas ações heroicas.
    [galahad] Você ainda deve uma ação heroica, que não pode ser outra carta especial.
    [kay] Você precisa estar nessa missão ou atacando essa catapulta. A carta não precisa de casa nem de grupo. Guerras não são combates.
    [gawain] Nenhuma outra compra aumenta.
    [palamedes] A vida nunca passa de 6.
    [percival] Se você escolher outro mal, a carta fica no topo.
    [tristan] Você ainda deve uma ação heroica, que não pode ser outra viagem.
   *[squire] Cada vitória transforma um dos escudeiros presentes em um cavaleiro livre, sorteado.
}

relic-name = { $relic ->
    [excalibur] Excalibur
    [grail] Santo Graal
   *[armor] Armadura de Lancelot
}
relic-in-sentence = { $relic ->
    [excalibur] Excalibur
    [grail] o Santo Graal
   *[armor] a Armadura de Lancelot
}
glossary-relic-gist = { $relic ->
    [excalibur] Soma 1 em seus combates e contra catapultas. Sacrifique-a para anular uma carta preta.
    [grail] Uma vez, leva um cavaleiro de 0 de volta a 4 vidas.
   *[armor] Ao comprar uma carta preta, veja 2 e escolha qual vale.
}
glossary-relic = { $relic ->
    [excalibur] Anula qualquer carta assim que é comprada, no turno de qualquer um.
    [grail] Também salva o dono, mas não quem gastou a última vida para conquistá-lo.
   *[armor] A outra vai para o fundo do baralho, sem a mesa ver.
} A relíquia não pode ser dada. Ela se perde se o dono { $relic ->
    [armor] morrer, mas um Traidor desmascarado fica com ela.
   *[other] morrer ou for desmascarado.
}

glossary-loyalty-name = { $loyalty ->
    [traitor] Traidor
   *[loyal] Leal
}
glossary-loyalty-gist = { $loyalty ->
    [traitor] Só você vence se Camelot cair. Finja ajudar e não se entregue.
   *[loyal] Vocês vencem se Camelot resistir. Ajude e vigie os outros.
}
glossary-loyalty = Há no máximo um Traidor, e pode não haver nenhum. Um Traidor vivo e oculto no final torna pretas 2 espadas brancas.
guide-title = { $page ->
    [goal] Defendam Camelot
    [defeat] Três jeitos de cair
    [evil] Primeiro, o Mal avança
    [heroic] Depois, o heroísmo
    [quests] Vencendo missões
    [traitor] Um Traidor, talvez
    [talk] O que vale dizer
   *[tips] Bons conselhos
}
guide-goal =
    Vocês são cavaleiros da Távola Redonda e jogam juntos contra o jogo.
    Viajem até as missões e joguem lá suas cartas brancas para vencê-las.
    Missão vencida põe espadas brancas na Távola Redonda. Missão perdida põe pretas.
    O jogo acaba com 12 espadas. Vocês vencem se houver mais brancas que pretas.
guide-defeat =
    O Mal vence na hora em qualquer destes casos.
    12 catapultas cercam Camelot.
    Há 7 espadas pretas na Távola Redonda.
    { $short ->
        [yes] Todos os cavaleiros
       *[no] Todos os cavaleiros Leais
    } morreram. Cada um começa com 4 vidas.
guide-evil =
    Seu turno tem duas partes. Ele começa com um mal, à sua escolha:
    Compre uma carta preta. A maioria empurra uma missão para a derrota.
    Ou ponha uma catapulta.
    Ou perca 1 vida.
guide-heroic =
    Faça uma ação. Depois, pode pagar 1 vida por uma segunda, de outro tipo.
    Viaje para qualquer missão, ou volte a Camelot.
    Jogue uma carta na sua missão. Em Camelot, compre 2 ou ataque uma catapulta.
    Jogue uma carta branca especial, como Merlin.
    Descarte três cartas iguais para ganhar 1 vida.
guide-quests =
    No tabuleiro, o avanço do Mal é vermelho, e o de vocês, branco.
    Combates: baixe grupos de cartas de Luta e supere o total do Mal.
    Guerras: baixe Luta de 1 a 5, em ordem, antes do quarto guerreiro.
    Excalibur: qualquer carta a puxa um passo para a sua margem.
    O Graal: encha a trilha com cartas de Graal.
guide-traitor =
    Um de vocês pode servir ao Mal em segredo, e vence sozinho se Camelot cair. Ou todos podem ser Leais.
    Um Traidor ainda vivo e oculto no final torna pretas 2 espadas brancas.
    A partir de 6 catapultas ou 6 espadas, você pode acusar alguém como ação, uma vez por partida.
    Se acertar, entra uma espada branca. Se errar, uma fica preta.
guide-talk =
    Fale à vontade, e sempre para a mesa toda. Vale até mentir.
    Conte seus planos e sua força por alto: “Posso ajudar na Guerra Saxã.”
    Nunca diga valores ou quantidades (“Tenho dois 4”), nem peça uma carta específica.
    Nunca mostre uma carta, nem diga o valor de uma carta preta que só você viu.
guide-tips =
    Salvar Camelot é difícil. Estes hábitos ajudam.
    Combinem algumas missões e larguem as outras. Não dá para vencer todas.
    Poupem cartas e vidas. Guardem os Merlins: três anulam uma carta preta especial.
    Fiquem de olho nas catapultas e nas espadas pretas. Guerra perdida traz as duas.
    Toque em qualquer carta, missão ou cavaleiro para ler o que faz.

guide-tip-engines = Na 12ª catapulta, vocês perdem. Ataquem-nas de Camelot.
guide-tip-black-swords = Na sétima espada preta, vocês perdem. Protejam as missões quase perdidas.
guide-tip-war = Mais um guerreiro põe { place-in-sentence } a perder e traz 2 catapultas.
guide-tip-life = Com 0 de vida, você morre. Três cartas iguais curam 1, e uma vitória também.
guide-tip-accuse = Já vale acusar, uma vez cada um. Errar torna preta uma espada branca.
guide-tip-hidden = Um Traidor oculto até o fim torna pretas 2 espadas brancas.
guide-lesson = { $lesson ->
    [goal] Vocês jogam juntos. Missões vencidas põem espadas brancas na Távola e, com 12, precisa haver mais brancas que pretas. Mas todo turno começa com um mal.
    [heroic] Agora, uma boa ação: viaje até uma missão, para jogar uma carta no próximo turno, ou fique e compre.
    [hand] Para ver suas cartas a qualquer hora, segure seu nome e esconda a tela. Um olho no nome mostra quem olhou.
    [defeat] Todos perdem na hora se uma das três barras do alto encher. Escolha o mal que custar menos.
    [quests] Toque em uma missão para ver que cartas ela pede. As pretas a empurram para o outro lado, mesmo sem ninguém lá.
    [second] Uma vida paga uma segunda ação de outro tipo, como jogar uma carta logo após viajar.
    [traitor] Pode haver um Traidor, que vence se Camelot cair. A partir de 6 catapultas ou 6 espadas, vale acusar.
    [talk] Fale à vontade, e até minta, mas nunca mostre uma carta nem diga o número. “Posso ajudar lá” vale.
   *[counsel] Combinem algumas missões e larguem as outras. Guardem os Merlins: três anulam uma carta preta especial.
}

tome-more = Os detalhes
tome-reference = Cartas, missões e cavaleiros
tome-setup-title = Preparação
tome-setup =
    Cada um dos 3 a 7 jogadores recebe um cavaleiro sorteado, 4 vidas, um Merlin e mais 5 cartas brancas{ $traitor ->
        [yes] , além de uma carta secreta de Lealdade. { $likelier ->
            [yes] Só sobra uma carta de Lealdade, então é provável haver um Traidor.
           *[no] Das 8 cartas de Lealdade, uma é a do Traidor.
        } Com três jogadores, salvo outro combinado, ninguém olha a sua até haver 6 espadas na mesa.
       *[no] .
    }
    Cada um oferece uma carta aberta, e vocês as dividem como quiserem. Começa Arthur ou, sem ele, a pessoa mais nova. Todos partem de Camelot, e o jogo segue em sentido horário.
tome-actions-title = Ações e cartas
tome-actions =
    Se puder, você tem que fazer uma ação. Os tipos são: viajar; { $short ->
        [yes] jogar em uma missão; comprar; atacar uma catapulta; Merlin; qualquer outra carta branca especial
       *[no] agir onde você está (jogar em uma missão, comprar ou atacar uma catapulta); uma carta branca especial
    }; curar-se; e acusar. O poder do cavaleiro é de graça.
    Não há limite de mão. Mãos e descartes são secretos, mas o número de cartas na mão não é. { $short ->
        [yes] Um baralho vazio é refeito com seus descartes.
       *[no] Quando um dos baralhos acaba, os dois são reembaralhados com seus descartes.
    }
tome-quests-title = Como as missões acabam
tome-quests =
    As cartas pretas chegam com ou sem alguém lá, então uma missão vazia pode ser perdida. Todo empate é do Mal.
    Quando uma missão acaba, os cavaleiros nela recebem o prêmio ou a punição e voltam de graça a Camelot. Eles dividem as cartas, abertas, como combinarem, ou então todas por sorteio.
    { $short ->
        [yes] Nenhuma espada entra depois da 12ª.
       *[no] Todas as espadas de uma missão entram, mesmo passando da 12ª.
    } Seis a seis é derrota.
tome-life-title = Vida e morte
tome-life =
    A vida vai de 0 a 6. Com 0, você morre no fim do turno, e só o Santo Graal pode evitar isso. Vale gastar a última vida em uma segunda ação.
    Os mortos perdem cartas e relíquias e não jogam mais. Sua lealdade continua secreta, e eles ainda vencem com o seu lado.
tome-traitor-title = O Traidor desmascarado
tome-traitor =
    A lealdade de quem é acusado é mostrada a todos. O Traidor também pode acusar, e só é desmascarado por uma acusação ou por vontade própria, com o Destino.
    Desmascarado, o Traidor não tem mão, vida nem poder, e só fica com a Armadura. A cada turno, ele descarta uma carta ao acaso da mão de um cavaleiro e depois põe uma catapulta ou compra uma carta preta.
tome-places = Camelot e as missões
tome-white = Cartas brancas
tome-black = Cartas pretas
tome-knights = Cavaleiros
tome-relics = Relíquias
tome-variants-title = Variantes
tome-variants =
    Sem Traidor: todos são Leais, e ninguém acusa. Boa para a primeira partida.
    Traidor provável: só sobra uma carta de Lealdade após a distribuição.
    Escudeiros: os jogadores escolhidos começam sem poder de cavaleiro e ganham um em uma missão vencida.
    Chegada tardia: entre turnos, quem chega pega um cavaleiro e uma carta de Lealdade que sobraram, 4 vidas e 5 cartas, e senta à esquerda de quem começou.
    Regras curtas: um resumo comum do jogo. Um combate é perdido quando suas casas pretas enchem. Toda missão perde as cartas brancas quando o último cavaleiro sai. Comprar, atacar catapultas e Merlin são tipos de ação separados. Merlin só desfaz a última carta preta. Sempre dá para comprar. Desolação age como Desespero. O Mal precisa de todos os cavaleiros mortos. As espadas param em 12. Só o baralho vazio é reembaralhado.
    Estas páginas descrevem as regras { $short ->
        [yes] curtas
       *[no] publicadas
    }.
tome-rulings-title = Nossas decisões
tome-rulings =
    Onde as regras publicadas se calam ou geram dúvida, nós decidimos. Estas decisões são nossas, não da editora.
    Você pode escolher um mal que cause sua morte. Ainda faz uma ação antes de morrer, mas não pode se curar nem dividir um prêmio.
    { $short ->
        [yes] Um único Merlin não desfaz uma Desolação.
       *[no] Um único Merlin não move Excalibur nem tira uma Desolação. A Desolação tira uma carta de Graal mesmo que a fileira não esteja cheia.
    }
    Excalibur pode anular uma carta especial mesmo depois de baixados Merlins, que então voltam à mão. O Graal pode ser usado assim que um cavaleiro chega a 0 de vida.
    Morgana e Convocação perguntam a todos de uma vez, e o primeiro voluntário paga a Morgana. Se ninguém der 2 vidas, cada cavaleiro descarta uma carta.
    Mordred não traz guerreiro. O cavaleiro que vence uma missão sozinho compra as cartas dela sem mostrar.
    Sob Viviane ou a Floresta Sombria, ainda dá para descartar ou trocar Merlins e cartas de Graal.
    As Brumas não agravam uma acusação falsa. A viagem grátis de Tristão conta como a viagem daquele turno.
    Conquistar o Graal com a última vida não salva você.
    Catapultas, espadas pretas e mortes são conferidas antes de contar a 12ª espada.
tome-device-title = Dividindo o aparelho
tome-device =
    Deixe o aparelho no meio da mesa: o turno é jogado no tabuleiro aberto. Segure seu nome para ver suas cartas, e segure o botão para jogar uma. Um olho ao lado de um nome indica que aquelas cartas foram vistas desde a última jogada da pessoa.
    Perguntas como “Três Merlins?” são feitas à mesa toda, não importa quem tenha o quê, então a pergunta não entrega nada.
    A partida é salva a cada passo. Pode fechar o app: ela estará lá quando você voltar.

finale-title = { $won ->
    [yes] Camelot resiste
   *[no] Camelot cai
}
finale-begins = Fim de jogo
finale-reason = { $ending ->
    [white-swords] A Távola Redonda está cheia, e as espadas brancas vencem por { $white } a { $black }.
    [tied-swords] A Távola Redonda está cheia, mas { $white } espadas brancas não superam { $black } pretas.
    [hidden-traitor] Os cavaleiros tinham espadas para vencer, até o Traidor oculto tornar pretas duas delas.
    [black-swords] Há { $black } espadas pretas na Távola Redonda.
    [twelve-engines] A 12ª catapulta derrubou as muralhas.
   *[knights-dead] Não resta nenhum cavaleiro Leal vivo.
}
finale-turned = O Traidor ficou oculto e tornou pretas duas espadas.
finale-winners = { $traitor ->
    [yes] { $won ->
        [yes] Os cavaleiros Leais vencem. O Traidor era { $name }.
       *[no] A vitória é só de { $name }, que era o Traidor.
    }
   *[no] { $won ->
        [yes] Todos eram Leais, e todos vencem.
       *[no] Não havia Traidor. Todos perdem.
    }
}
finale-swords = Espadas: brancas { $white }, pretas { $black }
finale-company = A comitiva
finale-last-turn = Como acabou
finale-part = { knight-name }{ $status ->
    [dead] { " " }· morreu
    [unmasked] { " " }· desmascarado
   *[active] { "" }
}
finale-deeds = O que { $name } fez às escondidas
finale-no-deeds = Nada: foi tudo à vista de todos.
finale-more = Mais { $count }
finale-times = { $deed }{ $times ->
    [1] { "" }
   *[other] { " " }({ $times } vezes)
}
finale-turn = Turno { $number }
finale-hid = Baixou a carta { $card } fechada.
finale-peeked = Espiou e viu { $card }.
finale-buried = Jogou { $kept } com a Armadura e mandou { $card } para o fundo.
finale-on-top = Pôs { $card } no topo, com a Vidência.
finale-discarded = Descartou { $card }.
finale-gave = Deu { $card } a { $name }.
finale-withheld = Segurou { $merlins ->
    [1] um Merlin
   *[other] { $merlins } Merlins
} quando saiu a carta { $card }.
log-empty = Tudo o que a mesa vir será anotado aqui.
log-opening = A abertura
log-turn = Turno { $number } · { $name }
log-cards = { $count ->
    [0] 0 cartas
    [1] uma carta
   *[other] { $count } cartas
}

log-look = { $name } conferiu seus segredos.
log-joined = { $name } entrou para a Távola Redonda.
log-knighted = { $name } virou { knight-name }.
log-loyalties-known = Há seis espadas na mesa: todos já podem ver sua lealdade.
log-reshuffled = { $white ->
    [no] O baralho preto foi reembaralhado
   *[yes] { $black ->
        [no] O baralho branco foi reembaralhado
       *[yes] Os dois baralhos foram reembaralhados
    }
}.

log-laid = { $name } ofereceu { white-name }.
log-given = { $name } pegou { $cards }.
log-copies = { white-name }{ $count ->
    [1] { "" }
   *[other]  × { $count }
}
log-scattered = As cartas da partilha foram sorteadas para { $names }.
log-unclaimed = Não havia ninguém para pegar as { $count } cartas, que foram descartadas.
log-drew = { $names } { $count ->
    [0] { $people ->
        [1] não comprou
       *[other] não compraram
    } cartas brancas
    [1] { $people ->
        [1] comprou uma carta branca
       *[other] compraram uma carta branca cada
    }
   *[other] { $people ->
        [1] comprou { $count } cartas brancas
       *[other] compraram { $count } cartas brancas cada
    }
}.
log-discarded = { $names } { $people ->
    [1] descartou { log-cards }
   *[other] descartaram { log-cards } cada
}.

log-peeked = { $name } espiou a carta preta do topo.
log-armor = { $name } usou a Armadura para escolher entre duas cartas pretas.
log-drew-black = { $name } comprou { $card }.
log-drew-excalibur = { $name } comprou uma carta preta de Excalibur.
log-drew-special = { $name } comprou { $card }: “{ $gist }”
log-drew-combat = { $name } comprou uma carta preta para { place-in-sentence }.
log-placed = Ela foi baixada aberta, valendo { $value }.
log-placed-hidden = Ela foi baixada fechada.
log-pledged = { $name } baixou { $count ->
    [1] um Merlin
   *[other] { $count } Merlins
}.
log-no-merlin = { $more ->
    [yes] { $name } não tinha outro Merlin para baixar.
   *[no] { $name } não tinha Merlin para baixar.
}
log-withdrew = { $name } pegou { $count ->
    [1] um Merlin
   *[other] { $count } Merlins
} de volta.
log-pledges-short = Não bastou, então nenhum Merlin foi gasto.
log-cancelled = A carta { $card } foi anulada por { $names }, com { $excalibur ->
    [yes] Excalibur
   *[no] três Merlins
}!
log-warrior = { $place ->
    [saxons] Os saxões
   *[picts] Os pictos
} agora têm { $count } de 4 guerreiros.
log-mordred = Mordred entrou n{ place-in-sentence }.
log-sword = A espada { $bank ->
    [midstream] voltou ao meio do rio
   *[other] { $steps ->
        [0] chegou à
        [1] está a 1 passo da
       *[other] está a { $steps } passos da
    } { $bank ->
        [good] margem dos cavaleiros
       *[evil] margem do Mal
    }
}.
log-grail = Na missão do Graal: brancas { $white }, pretas { $black }.
log-engine-chosen = { $name } pôs uma catapulta: { $total } de 12.
log-engine-late = Essa missão já acabou, então veio uma catapulta: { $total } de 12.
log-engines = Camelot agora enfrenta { $total } de 12 catapultas.
log-life-chosen = { $name } deu uma vida e ficou com { $life }.
log-volunteered = { $name } se ofereceu.
log-taunted = O Traidor tirou uma carta de { $name } e a descartou.

log-paid = { $name } pagou uma vida por uma segunda ação.
log-paid-life = { $name } pagou uma vida por uma segunda ação e ficou com { $life }.
log-moved = A estrada levou { $names } até { place-in-sentence }.
log-abandoned = { $count ->
    [1] A carta branca d{ place-in-sentence } foi descartada
   *[other] As { $count } cartas brancas d{ place-in-sentence } foram descartadas
}.
log-played = { $name } baixou { $card ->
    [grail] uma carta de Graal
   *[other] { white-name } n{ place-in-sentence }
}.
log-pulled = { $name } descartou uma carta para puxar Excalibur.
log-special = { $name } jogou { white-name }{ $card ->
    [clairvoyance] { " " }e reordenou as cartas pretas do topo
    [convocation] { " " }e chamou os cavaleiros de volta
   *[other] { "" }
}.
log-heroism = { $name } jogou Heroísmo n{ place-in-sentence }.
log-merlin = { $name } jogou Merlin { $place ->
    [camelot] e tirou uma catapulta
    [saxons] e tirou um saxão
    [picts] e tirou um picto
    [excalibur] em Excalibur
   *[other] e tirou uma carta preta d{ place-in-sentence }
}.
log-sent = { $name } enviou { log-cards } a { $other }.
log-traded = { $name } trocou uma carta com { $other }.
log-healed = { $name } descartou três cartas iguais para se curar.
log-attacked = { $name } atacou uma catapulta com { log-cards }, valendo { $total }.
log-rolled = Deu { $roll } no dado.
log-kay = { $name } somou { white-name }, como Sir Kay.
log-siege = { $won ->
    [yes] A catapulta caiu. Total agora: { $engines }.
   *[no] A catapulta resistiu.
}

log-revealed = O combate n{ place-in-sentence } acabou: brancas { $white }, pretas { $black }{ $count ->
    [0] { "" }
    [1] { "" }
   *[other] { " " }({ $values })
}.
log-quest = Os cavaleiros { $winner ->
    [good] venceram { place-in-sentence }!
   *[evil] perderam { place-in-sentence }.
} { $swords ->
    [1] Entrou uma espada { log-colour }
   *[other] Entraram { $swords } espadas { log-colour }s
}.
log-colour = { $winner ->
    [good] branca
   *[evil] preta
}
log-relic-won = { $name } ficou com { relic-in-sentence }.
log-relic-lost = { $relic ->
    [grail] O Santo Graal
    [armor] A Armadura de Lancelot
   *[other] { relic-name }
} se perdeu para sempre.
log-lifted = { $card ->
    [vivien] O feitiço de Viviane se quebrou.
   *[dark-forest] A Floresta Sombria se abriu.
}

log-life = { $name } { $gained ->
    [yes] subiu para { $life } de vida.
   *[no] { $life ->
        [0] ficou sem vida.
       *[other] caiu para { $life } de vida.
    }
}
log-lives = A vida { $gained ->
    [yes] subiu
   *[no] caiu
}: { $changes }.
log-life-change = { $name } para { $life }
log-rescued = { $name } bebeu do Santo Graal e voltou a ter 4 vidas!
log-died = { $name } morreu.
log-accused = { $name } acusou { $other }{ $loyalty ->
    [traitor] { " " }e acertou! Entrou uma espada branca.
   *[loyal] , que é Leal.
}
log-unmasked = Caiu a máscara: { $name } é o Traidor!
log-turned = { $count ->
    [1] Uma espada branca ficou preta
   *[other] { $count } espadas brancas ficaram pretas
}.

picture-combat-card = Uma carta de combate. Sua força pode ficar oculta.
picture-attack = Um ataque de { $total }
picture-attack-note = Precisa superar o dado.
picture-knights-have = Os cavaleiros têm { $total }.
picture-totals = { $white } contra { $black }
picture-quest = { $won ->
    [yes] Vitória!
   *[no] Derrota
}
picture-accused = Acusação de { $name }
picture-swords = { $turned ->
    [0] Contando as espadas
   *[other] O Traidor ataca!
}
camelot-short = Camelot
camelot-summary = Camelot · { player-count } · { $swords ->
    [1] 1 espada
   *[other] { $swords } espadas
}
camelot-setup-title = Preparar Sombras sobre Camelot
camelot-setup-start = Começar com { $count } cavaleiros
camelot-setup-options = A partida
camelot-setup-more = Mais opções
camelot-setup-guided = Primeira partida
camelot-setup-guided-note = O tabuleiro ensina enquanto vocês jogam a primeira rodada.
camelot-setup-traitor = Há um Traidor?
camelot-setup-traitor-name = { $variant ->
    [no-traitor] Nunca
    [traitor-among-us] Provável
   *[usual] Talvez
}
camelot-setup-traitor-note = { $traitors ->
    [0] O jogo para aprender: todos são Leais, e ninguém é acusado.
   *[other] A chance de haver um Traidor é de { $percent }%.
}
camelot-setup-late = Lealdade só depois
camelot-setup-late-note = Com três jogadores, cada um só vê a sua na sexta espada, o que facilita o começo.
camelot-setup-short = Regras curtas
camelot-setup-short-note = O resumo pelo qual muitos grupos aprendem. Muda nove pontos, listados na Ajuda.
camelot-setup-squires = Escudeiros
camelot-setup-squires-note = Um desafio para veteranos: o escudeiro não tem poder até participar de uma vitória.
camelot-setup-youngest = Pessoa mais nova
camelot-setup-youngest-random = Sortear
camelot-setup-youngest-note = Arthur começa. Se ninguém tirar Arthur, começa a pessoa mais nova.
intro-title = Sua comitiva
intro-note = Cada cavaleiro tem um poder, que todos conhecem. { $name } começa.
intro-begin = Dar as cartas

loyalty-card-note = Não deixe ninguém ver a tela.
loyalty-card-hold = Segure para ver sua lealdade
loyalty-card-then = Fique com o aparelho: agora vêm suas cartas.
loyalty-card-advice = { $loyalty ->
    [traitor] Só você vence se Camelot cair. Finja ajudar, desperdice o que puder e não se entregue.
   *[loyal] Vocês vencem se Camelot resistir. Ajude, e fique de olho em quem só finge ajudar.
}
loyalty-card-unknown = { $possible ->
    [yes] Você descobre sua lealdade na sexta espada.
   *[no] Nesta partida, todos são Leais.
}
peek-title = Conferir sua lealdade
peek-hold = Segure para espiar o topo
peek-black = Cartas pretas que você viu: { $cards }.

camelot-table-log = O que aconteceu
camelot-table-hold = { $black ->
    [yes] Segure para ver em segredo
   *[no] Segure para abrir a mão
}
play-hold = Segure para jogar
play-open = Jogar carta
camelot-table-tips = Dicas para a primeira partida
camelot-table-redeal-text = Esta partida acaba, e os mesmos jogadores recomeçam do zero.
go-back = Voltar
join-title = Alguém chegou depois?
join-note = A pessoa senta à esquerda de { $name }, com um novo cavaleiro e cinco cartas.
join-full = A mesa está cheia.
join-seat = Incluir { $name }
join-ask = Incluir { $name } na mesa?
join-ask-text = A pessoa ganha um cavaleiro pelo resto da partida e entra entre dois turnos. Não dá para desfazer.
join-waiting = { $name } entra após este turno.
task-lay = Ponha uma carta na Távola Redonda
task-evil = Primeiro, escolha um mal
task-heroic = { $ride ->
    [yes] Faça uma ação. Para viajar, toque no local.
   *[no] Faça uma ação.
}
task-acted = { $again ->
    [yes] Passe a vez, ou pague 1 vida por outra ação.
   *[no] Passe a vez.
}
task-dying = Você está com 0 de vida. Sem o Santo Graal, morre no fim do turno.
task-place = Baixe sua carta preta n{ place-in-sentence }
task-armor = Escolha uma de duas cartas pretas
task-discard = Descarte { $count ->
    [1] uma carta
   *[other] { $count } cartas
}
task-trade = Dê uma carta a { $name } e receba outra
task-kay = { $white } contra { $die ->
    [yes] { $black } no dado
   *[no] { $black } do Mal
}. { $won ->
    [yes] Você venceu!
   *[no] Somar uma Luta?
}
window-combat = Uma carta de combate para esta missão. Só { $name } pode ver a força, segurando o próprio nome.
window-note = { $merlins ->
    [yes] { $enough ->
        [yes] Já há Merlins suficientes. Toque em um nome para recolher um.
       *[no] Três Merlins a anulam. Segure seu nome aqui para baixar um. Se não tiver, todos veem.
    }
   *[no] Excalibur pode anulá-la.
}
window-name = { $name }: baixar um Merlin. Já baixados: { $count }
window-ask = Merlins de { $name }
window-ask-text = Eles só são gastos se três forem baixados. Se você não tiver nenhum, a mesa vê que tentou.
window-lay = Baixar Merlin
ask-spend = { $name }, quem gasta os três Merlins?
ask-war = { $name }, escolha uma guerra
ask-volunteer = Quem { $cards ->
    [yes] descarta 3 cartas
   *[no] perde 2 vidas
} para Morgana?
ask-volunteer-note = Se ninguém topar, cada cavaleiro descarta uma carta.
ask-convocation = Quem volta a Camelot?
ask-convocation-note = Todos em Camelot dividem uma carta por cabeça. { $short ->
    [yes] Uma missão que ficar vazia
   *[no] Uma missão solo abandonada
} perde as cartas brancas.
ask-taunt = { $name }, quem você provoca?
ask-taunt-note = A pessoa perde uma carta ao acaso.
ask-evil = { $name }, ajude o Mal
ask-rescue = { $name }, vai usar o Graal?
ask-rescue-note = Ele devolve 4 vidas a um cavaleiro que está morrendo, e some. Sem isso, o cavaleiro morre.
ask-knighting = Qual escudeiro vira cavaleiro?
ask-share = Quem fica com { $card }?
share-agree = { $left ->
    [0] Aceitar a divisão
   *[other] Falta dividir { $left }
}
share-refused = { $names } { $count ->
    [1] quer
   *[other] querem
} uma divisão mais justa.
ask-accuse = { $name }, quem você acusa?
ride-title = { $name } → { $place }
ride-and-end = Ir e passar a vez
ride-only = Ir e continuar
ride-free = Ir de graça
pass-window = { $enough ->
    [yes] Gastar três Merlins
   *[no] Deixar rolar
}
pass-volunteer = Ninguém
pass-convocation = Mais ninguém
pass-kay = { $won ->
    [yes] Aceitar vitória
   *[no] Não somar
}
pass-rescue = Guardar o Graal

hand-cover = Esconder a mão
hand-empty = Você não tem cartas.
hand-copies = ×{ $count }
hand-new = nova
hand-explain = { $held ->
    [yes] Deslize o dedo até uma carta para ler.
   *[no] Toque em uma carta para ler.
}
hand-power = Usar meu poder: é de graça
page-peeked = A carta do topo: { $card }
page-armor = Qual carta você joga?
page-armor-note = A outra vai para o fundo, sem ninguém ver.
page-place = Baixe esta carta na missão
page-place-note = Ela ocupa a casa { $spot } de { $spots } do Mal.
page-order = Ordene as próximas pretas
page-order-note = Toque em uma carta para levá-la ao topo.
order-place = { $number }. { $card }
page-lay = Baixe uma carta aberta
page-lay-note = Cada um baixa uma, e depois vocês dividem. Dê o que outros usariam melhor.
page-give = Dê uma carta a { $name }
page-give-note = A troca de Arthur: você só vê depois o que recebeu.
page-received = Você recebeu a carta de { $name }
page-discard-note = Ninguém vê o que você descarta.
page-kay = A carta extra de Kay
page-quest = Qual carta?
page-camelot-note = { $engines ->
    [0] Aqui dá para jogar especiais, e três iguais curam você.
   *[other] Cartas de Luta atacam uma catapulta. Também vale jogar especiais.
}
page-siege-note = Escolha cartas de Luta. A soma precisa superar um dado de oito lados.
page-send = Envie cartas a { $name }
page-send-note = De uma a três, fechadas.
page-trade-with = Quem recebe { $card }?
travel-note = { $lost ->
    [0] { "" }
    [1] Sair descarta a carta desta missão.
   *[other] Sair descarta as { $lost } cartas desta missão.
}
offer-accuse = Acusar
offer-accuse-note = Uma vez por partida. A pessoa mostra sua lealdade.
offer-trade = Trocar
offer-trade-note = De graça: dê uma carta a um cavaleiro e receba outra.

effect-late = Essa missão já acabou, então entra uma catapulta.
move-paid = { $label } (−1 vida)
move-draw-black = Comprar carta preta
move-draw-black-note = { $armor ->
    [yes] Com a Armadura, você vê duas e joga uma.
   *[no] A maioria atrasa uma missão. Há piores.
}
move-engine = Pôr uma catapulta
move-engine-note = { $last ->
    [yes] É a última: o jogo estará perdido.
   *[no] Vai a { $count }. Camelot cai com { $limit }.
}
move-life = Perder 1 vida
move-life-note = { $left ->
    [0] A última: você morre no fim do turno.
   *[other] Você fica com { $left }.
}
move-peek = Espiar a carta preta do topo
move-face-up = Aberta
move-face-up-note = Todos veem a força dela.
move-face-down = Fechada
move-face-down-note = A força fica em segredo{ $draws ->
    [yes] , e você compra uma carta branca.
   *[no] .
}
move-war-note = Guerreiros: { $warriors } de { $limit }. Lutas baixadas: { $laid }.
move-hand-size = { $count ->
    [1] Tem 1 carta.
   *[other] Tem { $count } cartas.
}
move-draw = Comprar { $count } brancas
move-draw-note = Na Távola Redonda.
move-fight = { $total ->
    [0] Atacar
   *[other] Atacar com { $total }
}
move-fight-note = { $odds ->
    [0] Não dá para vencer, e perder custa 1 vida.
    [8] É vitória certa.
   *[other] Vence { $odds } em 8. Perder custa 1 vida.
}{ $kay ->
    [yes] { " " }Você pode somar uma carta após o dado.
   *[no] { "" }
}
move-play = { $discards ->
    [yes] Descartar { $card }
   *[no] Jogar { $card }
}
move-heal = Curar com { $card } × 3
move-heal-note = { $paid ->
    [yes] Só devolve a vida que custa: você continua com { $life }.
   *[no] Descarte-as sem mostrar e ganhe 1 vida.
}
move-accuse = Acusar { $name }
move-accuse-note = { $loyal ->
    [yes] Já provou ser Leal.
   *[no] { "" }
}
move-end = Passar a vez
move-sacrifice = { $name }: sacrificar Excalibur
move-rescue = Salvar { $name }
move-rescue-early = { $owner }: salvar { $name } com o Graal
move-withdraw = Recolher
move-spend = Gastar estes três
move-order = Devolver
move-scatter = Sortear todas
cards-lay = Baixar esta carta
cards-give = Dar esta carta
cards-add = Somar esta carta
cards-add-note = { $white } contra { $black } { $wins ->
    [yes] vence.
   *[no] ainda perde.
}
cards-discard = { $count ->
    [0] Descartar
    [1] Descartar esta carta
   *[other] Descartar estas { $count }
}
place-needs = { $place ->
    [camelot] Compre cartas ou ataque catapultas.
    [black-knight] Dois pares de Luta: { $laid } de { $spots } na mesa.
    [lancelot] Uma trinca e um par: { $laid } de { $spots } na mesa.
    [dragon] Três trincas: { $laid } de { $spots } na mesa.
    [excalibur] Quaisquer cartas: mais { $steps }.
    [grail] Cartas de Graal: { $laid } de { $spots } na mesa.
   *[war] Agora precisa de { $card }.
}
place-company = { $needs } Com { $names }.
place-threat = { $needs } { $blows ->
    [1] Mais uma carta preta pode
   *[other] Mais { $blows } cartas pretas podem
} { $combat ->
    [yes] encerrar o combate.
   *[no] pôr tudo a perder.
}
play-combat = { $left ->
    [0] Isso encerra o combate, com um total de { $total }.
   *[other] O total vai a { $total }, e falta baixar { $left }.
}
play-wins = Isso vence a missão e dá { $swords ->
    [1] uma espada branca.
   *[other] { $swords } espadas brancas.
}
play-excalibur = Excalibur chega um passo mais perto: só mais { $left }.
play-cancels = A trilha está cheia, então isso tira uma carta preta.
play-builds = Depois, só mais { $left }.
play-builds-past-black = Depois, mais { $left }, sendo { $black } para tirar cartas pretas.
special-merlin = { $place ->
    [camelot] Tire uma catapulta.
    [saxons] Tire um saxão.
    [picts] Tire um picto.
    [excalibur] Desfaça o último passo de Excalibur.
    [grail] Tire o último Desespero.
   *[combat] Tire a última carta preta de lá.
}
special-heroism = Vencer dará { $swords } espadas. Perder também custa uma a mais.
special-fate = Todos compram uma carta
special-unmask = Revelar-se Traidor
special-unmask-note = Só o Traidor pode. Os outros descartam 2 cartas.
special-lady = Puxar Excalibur um passo
special-piety = Dar 1 vida aos outros
special-piety-note = { $count ->
    [0] Ninguém pode ganhar agora.
    [1] { $names } ganha.
   *[other] { $names } ganham.
}
special-life = { $count ->
    [0] Jogar sem ganhar nada
    [1] Ganhar 1 vida
   *[other] Ganhar { $count } vidas
}
special-life-note = { $dying ->
    [yes] Com 0 de vida, só o Santo Graal ajuda.
   *[no] A vida vai só até 6.
}
special-reinforcements = { $others ->
    [yes] Os outros compram uma carta cada
   *[no] Comprar 4 cartas
}
special-send = { $count ->
    [0] Enviar a { $name }
   *[other] Enviar { $count } a { $name }
}

danger-yes = Ir em frente
danger-kills = Isso deixa { $name } com 0 de vida. Aí só o Santo Graal evita a morte.
danger-may-kill = Se der errado, isso deixa { $name } com 0 de vida.
danger-may-end = Isso pode encerrar o jogo.
danger-forfeits = Com 0 de vida, { $name } não leva nenhuma das { $cards } cartas desta missão{ $relic ->
    [none] .
   *[other] , e { relic-in-sentence } se perde.
}{ $grail ->
    [yes] { " " }Dá para usar o Graal antes.
   *[no] { "" }
}
danger-accuse = Se acertar, vocês ganham uma espada branca. Se errar, uma fica preta.
danger-sacrifice = A carta preta é anulada, e Excalibur some para sempre.
danger-unmask = Todos vão saber, e você nunca mais terá mão, poder nem ação heroica.
danger-kay-loses = Sem somar uma carta, esta luta está perdida. Não dá para desfazer.
danger-keep-grail = Sem o Graal, nada salva { $names }. Não dá para desfazer.
undone-camelot = { $what ->
    [engine] Desfeito: a catapulta de { $name } saiu.
    [life] Desfeito: { $name } recuperou uma vida.
    [ride] A viagem de { $name } foi desfeita: { $object }.
    [end] Desfeito: o turno volta para { $name }.
    [gift] Desfeito: { $name } devolveu { $object }.
   *[choice] A escolha de { $name } foi desfeita.
}

cannot-not-in-hand = Você não tem as cartas para isso.
cannot-card-count = { $exact ->
    [yes] Escolha exatamente { $most }.
   *[no] Isso exige de { $fewest } a { $most } cartas.
}
cannot-needs-fight = Isso exige cartas de Luta.
cannot-needs-grail = Esta missão exige cartas de Graal.
cannot-needs-next = Agora esta guerra precisa de { $card }.
cannot-breaks-pattern = Não encaixa nos grupos desta missão.
cannot-empty-hand = { $name } não tem cartas.
cannot-occupied = { $name } está lá, e só cabe um.
cannot-power-used = Você já usou seu poder neste turno.
cannot-same-type = Você já fez uma ação desse tipo.
cannot-no-more = Você não tem mais ações.
cannot-hand-full = Com 12 cartas ou mais, não dá para comprar.
cannot-no-engine = Não há catapulta para atacar.
cannot-not-in-camelot = Só em Camelot.
cannot-not-on-quest = Viaje antes para uma missão.
cannot-nothing-to-remove = Merlin não tem o que tirar.
cannot-vivien = Viviane proíbe Merlin até vencerem uma missão.
cannot-dark-forest = A Floresta Sombria barra o Graal até vencerem uma missão.
cannot-full-life = Sua vida está no máximo.
cannot-dying = Quem está morrendo não pode se curar.
cannot-not-traitor = Só pode quem sabe que é o Traidor.
cannot-no-traitor = Não há Traidor para achar.
cannot-too-early = Só a partir de 6 catapultas ou 6 espadas.
cannot-accused = Você já fez sua única acusação.
add-computer = Incluir robô
computer-names = Arruela Tique Rebite Pinhão Biela Catraca Bobina Dínamo Faísca
computer-mark = Robô
computers-only = Pelo menos um jogador tem que ser gente.
night-with-computers = Robôs não têm olhos para fechar, então cada carta mostra quem seu papel conhece.
not-loaded = Não deu para carregar uma parte do app. Sua partida está salva. Confira a conexão e tente de novo.
not-loaded-retry = Tentar de novo
solo-open = { $black ->
    [yes] Ver a carta
   *[no] Abrir sua mão
}

leave-title = Alguém precisa sair
leave-note = Um robô pode ficar no lugar.
leave-name = { $name } sai
leave-ask = Deixar um robô jogar por { $name }?
leave-text = Ele assume tudo o que { $name } tem e sabe. Se { $name } voltar, devolva o lugar pelo menu.
leave-yes = Pôr o robô
return-title = Alguém voltou?
return-name = { $name } voltou
return-text = { $name } retoma o lugar do robô, com tudo o que ele tem e sabe.
return-yes = Devolver
absent-title = { $name } voltou?
absent-note = Um robô está jogando por { $name }.
absent-no = Manter o robô
seat-change = { $left ->
    [yes] { $name } saiu, e um robô joga em seu lugar.
   *[no] { $name } voltou à mesa.
}
night-moved-to-cards = Robô não ouve o narrador, então o sorteio recomeça, e cada carta mostra quem ela conhece.

computer-pending = { $action ->
    [propose] { $name } lidera
    [vote] { $count ->
        [1] O robô vota
       *[other] Os robôs votam
    }
    [quest] As últimas cartas são jogadas
    [shot] Um robô tem a adaga
    [recruit] Um robô vai tentar recrutar
    [give] { $name } tem uma Intriga para dar
    [take] { $name } pega uma Intriga
    [choose] { $name } escolhe a missão
    [wield] { $name } está com Excalibur
    [trap] { $name } vai descartar uma carta
    [check] { $name } escolhe alguém para a investigação
    [watch] { $name } entrega a Lanterna
   *[other] Um robô está decidindo
}
computer-go = { $action ->
    [propose] Ouvir a proposta
    [shot] Deixar atacar
   *[other] Deixar escolher
}
computer-offer = Um robô pode jogar “{ plot-name }”
computer-thinking = Pensando…
computer-propose-note = Se quiserem, conversem antes.
computer-shot-note = Ele viu todos os votos.
solo-reveal-prompt = Todos já jogaram
solo-vote-prompt = Você aprova esta equipe?
fatal-vote-maybe-title = Arriscar o jogo neste voto?
fatal-vote-maybe-text = Esta é a última proposta. Se poucos robôs aprovarem, o mal vence.
fatal-vote-maybe-yes = Confirmar voto

talk-title = Papo da mesa
talk-heard = O que foi dito
talk-hint = { $open ->
    [yes] Toque para perguntar, acusar ou pedir.
   *[no] Toque para ver o que foi dito.
}
talk-speaker = Quem fala?
talk-subject = Sobre quem?
talk-which-quest = Sobre qual missão?
talk-ask-report = { $name } pode dizer o que { $target } mostrou:
talk-report = Para mim, { $name } se mostrou { $side ->
    [good] do bem
   *[evil] do mal
}.
talk-hearsay = { $by } diz que { $name } é { $side ->
    [good] do bem
   *[evil] do mal
}.
talk-changed = { $backs ->
    [yes] Mudei de ideia: vou votar a favor.
   *[no] Mudei de ideia: vou votar contra.
}
talk-voted = { $approved ->
    [yes] Votei a favor dessa equipe.
   *[no] Votei contra essa equipe.
}
talk-percival = Eu sou Percival.
talk-why = Por quê, { $name }?
talk-whom = De quem você desconfia, { $name }?
talk-no-suspect = Ainda não tenho nada contra ninguém.
talk-suspect = Desconfio de { $name }.
talk-quest = { $says ->
    [come] Venham ajudar com { place-in-sentence }.
    [finish] Consigo fechar { place-in-sentence }.
    [leave] Deixem { place-in-sentence } comigo.
    [coming] Na minha vez, vou para { place-in-sentence }.
   *[cannot] Agora não dá para ajudar com { place-in-sentence }.
}
strength-setting = Robôs
strength-name = { $strength ->
    [easy] Fácil
    [hard] Difícil
   *[normal] Normal
}
voice-agree = { $voice ->
    [steady] Está de bom tamanho. Sim.
    [fussy] Pelas minhas contas, sim.
    [blunt] Tá. Sim.
    [cheerful] Ai, adorei! Sim!
    [nervous] Hã… sim, eu acho.
    [grand] Tendes a minha bênção.
   *[plain] Sou a favor.
}
voice-agree-again = { $voice ->
    [steady] Por mim, tudo certo.
    [fussy] Não encontro erro algum.
    [blunt] Anda logo com isso.
    [cheerful] Tô dentro!
    [nervous] Não tem perigo, né?
    [grand] Que assim seja.
   *[plain] Concordo.
}
voice-disagree = { $voice ->
    [steady] Vou ter que dizer não.
    [fussy] Essa conta não fecha. Não.
    [blunt] Nem a pau.
    [cheerful] Foi mal, gente, mas não!
    [nervous] Ai, ai. Não, por favor.
    [grand] Não hei de permitir.
   *[plain] Sou contra.
}
voice-disagree-again = { $voice ->
    [steady] Desta vez, não.
    [fussy] Protesto, e que conste em ata.
    [blunt] Que furada. Não.
    [cheerful] Bora tentar de outro jeito!
    [nervous] Isso me dá medo. Não.
    [grand] Jamais, enquanto eu viver!
   *[plain] Discordo.
}
voice-accuse = { $voice ->
    [steady] Estou de olho em { $name }.
    [fussy] Os números apontam { $name }.
    [blunt] É { $name }. Tá na cara.
    [cheerful] Detesto dizer, mas… { $name }?
    [nervous] { $name } me dá um medinho.
    [grand] { $name }, eu vos acuso de vilania!
   *[plain] { $name } é do mal.
}
voice-trust = { $voice ->
    [steady] { $name } parece de confiança.
    [fussy] Sobre { $name }, nada consta.
    [blunt] { $name } é firmeza.
    [cheerful] Eu amo { $name }, gente!
    [nervous] Com { $name } tenho menos medo.
    [grand] Por { $name }, empenho minha honra.
   *[plain] Confio em { $name }.
}
voice-deny = { $voice ->
    [steady] Não fui eu.
    [fussy] Refaça a conta: não fui eu.
    [blunt] Eu não. Próximo.
    [cheerful] Eu? Imagina!
    [nervous] Não fui eu, eu juro!
    [grand] Por minha honra, não fui eu!
   *[plain] Não fui eu.
}
voice-offer = { $voice ->
    [steady] Podem contar comigo.
    [fussy] Pela lógica, eu deveria ir.
    [blunt] Me bota aí.
    [cheerful] Eu, eu! Me escolhe!
    [nervous] Posso ir? Se não for incomodar.
    [grand] Esta missão clama por mim.
   *[plain] Me leva.
}
voice-believe = { $voice ->
    [steady] Aceito sua palavra.
    [fussy] Bate com minhas anotações.
    [blunt] Justo.
    [cheerful] Ah, eu sabia!
    [nervous] Tomara que seja verdade.
    [grand] Confio em vossa honra.
   *[plain] Acredito em você.
}
voice-doubt = { $voice ->
    [steady] Não tenho tanta certeza.
    [fussy] Não é o que eu anotei.
    [blunt] Essa não cola.
    [cheerful] Que fofura, mas sei não!
    [nervous] Queria tanto acreditar.
    [grand] Belas palavras, e nada mais.
   *[plain] Duvido.
}
talk-line = { $name }: “{ $words }”
talk-kept = { $name } não jogou “{ plot-name }”.
talk-reason = { $fact ->
    [last] É a última proposta.
    [on-team] Eu estou nessa equipe.
    [left-out] Eu não estou nessa equipe.
    [proven] A base é a equipe que cumpriu a missão { $quest }.
    [clean] Dos outros aí, ninguém foi em missão que fracassou.
    [avoids] Deixa de fora { $name }, que estava no fracasso da missão { $quest }.
    [failed] { $name } estava na missão { $quest }, que fracassou.
    [led] { $name } montou a equipe que perdeu a missão { $quest }.
    [backed] { $name } apoiou a equipe que perdeu a missão { $quest }.
    [opposed] { $name } votou contra a equipe que perdeu a missão { $quest }.
    [succeeded] { $name } estava na missão { $quest }, que deu certo.
    [untested] { $name } ainda não foi em nenhuma missão.
    [unmasked] { $name } é o Revelador.
    [accused-me] { $name } disse que sou do mal, e não sou.
    [contradicted] { $name } mudou de versão.
    [doubtful-percival] Duvido que { $name } seja Percival.
    [percival] Só { $name } diz ser Percival.
   *[pleaded] { $name } argumentou bem.
}
talk-early = { $turn ->
    [0] Ainda temos poucas pistas.
    [1] Nenhuma missão revelou nada.
   *[other] Alguém tem que começar.
}
talk-hunch = { $turn ->
    [0] É só um palpite.
    [1] É só intuição.
   *[other] Não tenho como provar.
}
aside-more = +{ $count }

report-title = { $name } conta à mesa
report-side = “Para mim, { $name } se mostrou { $side ->
    [good] do bem
   *[evil] do mal
}.”
report-card = { $first ->
    [yes] “{ $name } jogou { $card }.”
   *[no] “A carta de { $name } é { $card }.”
}
report-nothing = “Isso eu guardo para mim.”
report-note = { $name } pode estar mentindo.

computer-task = robô
computers-deciding = Os robôs decidem
computer-let-play = Deixar { $name } jogar
intent-quest = { $aim ->
    [undertake] Vou encarar { place-in-sentence }.
    [save] Estamos quase perdendo { place-in-sentence }. Eu seguro as pontas.
    [finish] Falta pouco para vencer { place-in-sentence }.
   *[press-on] Vou seguir com { place-in-sentence }.
}
intent-join = Vou ajudar { $name } com { place-in-sentence }.
intent-plain = { $aim ->
    [gather] Preciso de mais cartas.
    [defend] Eu cuido das catapultas.
    [recover] Preciso recuperar as forças.
    [avoid] Antes isso que uma carta preta.
   *[spare] Deixa que eu pago por vocês.
}
intent-cancel = { $lacking ->
    [0] Vamos anular essa carta.
    [1] Vamos anular essa carta. Quem tem mais um Merlin?
   *[other] Vamos anular essa carta. Quem tem mais { $lacking } Merlins?
}
intent-accuse = { $grounds ->
    [hid] { $name } jogou uma carta fechada bem onde apareceu uma forte.
    [accused] { $name } acusou um cavaleiro Leal.
    [engine] { $name } pôs uma catapulta na pior hora.
    [feeble] { $name } atacou uma catapulta sem força para vencer.
    [hearsay] Ouvi gente desconfiando de { $name }.
   *[idle] Faz vários turnos que { $name } não ajuda em nada.
}

aid-setting = Ajuda a iniciantes
aid-setting-note = Em Avalon, diz o que as missões provam, e só isso.
aid-title = O que é certo
aid-nothing = Nada é certo ainda: o mal pode jogar Sucesso.
aid-side = { $side ->
    [evil] { $count ->
        [1] { $names } é do mal.
       *[other] { $names } são do mal.
    }
   *[good] { $count ->
        [1] { $names } é do bem.
       *[other] { $names } são do bem.
    }
}
aid-at-least = { $count ->
    [1] Entre { $names }, pelo menos uma pessoa é do mal.
   *[other] Entre { $names }, pelo menos { $count } são do mal.
}
aid-were-evil = Na missão { $quest }, antes da última troca dos Lancelots, { $count ->
    [1] pelo menos uma pessoa entre { $names } era do mal.
   *[other] pelo menos { $count } entre { $names } eram do mal.
}
check-title = Testar este aparelho
check-name = { $trial ->
    [sound] Som
    [screen] Tela
    [storage] Armazenamento
    [offline] Cópia offline
   *[sharing] Compartilhar
}
check-sound = { $found ->
    [untried] Aumente o volume e toque no botão.
    [asking] Você ouviu o narrador?
    [unheard] Aumente o volume de mídia, tire do silencioso e desconecte fones ou caixas Bluetooth. Depois, tente de novo.
    [mute] O narrador está sem voz aqui. Conecte-se à internet uma vez, ou escolha o narrador em inglês nos Ajustes.
   *[good] Dá para ouvir o narrador.
}
check-heard = { $heard ->
    [yes] Ouvi
   *[no] Não ouvi nada
}
check-screen = { $found ->
    [untried] Testando…
    [refused] A tela pode apagar durante a partida. Desligue a economia de bateria, ou ponha o Bloqueio Automático em cinco minutos ou mais.
   *[good] A tela fica acesa durante a partida.
}
check-storage = { $found ->
    [untried] Testando…
    [blocked] Partidas podem se perder. Saia da navegação privada, permita os dados deste site ou libere espaço.
    [no-history] As partidas são salvas, mas o Histórico não. Saia da navegação privada ou libere espaço.
    [expires] As partidas são salvas, mas este navegador as apaga após sete dias sem visita. Adicione o app à Tela de Início.
    [evictable] As partidas são salvas. O navegador pode apagá-las se faltar espaço, então exporte o Histórico de vez em quando.
   *[good] As partidas são salvas, e o navegador prometeu guardá-las.
}
check-offline = { $found ->
    [untried] A cópia está sendo salva. Não feche esta página.
    [unavailable] Aqui o app precisa de conexão. Abra-o em um endereço https, fora da navegação privada.
    [failed] Não deu para salvar a cópia. Confira a conexão e o espaço livre, e toque em Tentar de novo no início do app.
    [voiceless] O app funciona offline, mas falta a voz do narrador. Conecte-se e toque em Tentar de novo no início do app.
   *[good] O app funciona sem sinal.
}
check-sharing = { $found ->
    [untried] Toque no botão. Não precisa enviar nada.
    [absent] Este navegador não tem menu de compartilhar, então imagens e exportações são baixadas.
    [refused] O menu de compartilhar não abriu. Abra o app em uma aba própria, e não dentro de outra página ou app.
   *[good] Dá para compartilhar imagens e links.
}
check-share = Testar envio
check-report = Relatório
check-report-note = Se algo estiver errado, envie isto ao relatar o erro. Não contém nomes nem partidas.
check-copy = Copiar o relatório
check-copied = { $copied ->
    [yes] Copiado.
   *[no] Não deu para copiar. Toque no relatório e segure.
}
history = Histórico
history-story = A história da partida
history-back = Voltar
history-show = Mostrar
history-earlier = Antes
history-later = Depois
history-percent = { $percent }%
history-games = Partidas · { $count }
history-players = Jogadores · { $count }
history-empty-title = Nada para contar ainda
history-empty = Toda partida terminada fica guardada aqui, com sua história e um replay. Para trazer partidas de outro aparelho, exporte-as lá e importe o arquivo.
history-undated = Sem data
history-more = Mostrar mais ({ $count })
history-result = { $game ->
    [camelot] { $side ->
        [good] Camelot resiste
       *[evil] Camelot cai
    }
   *[avalon] { side-wins }
}
history-ending = { $ending ->
    [three-quests] Avalon · três missões cumpridas
    [merlin-survived] Avalon · Merlin sobreviveu
    [merlin-assassinated] Avalon · acharam Merlin
    [lovers-survived] Avalon · os amantes escaparam
    [lovers-assassinated] Avalon · acharam os amantes
    [three-fails] Avalon · três missões perdidas
    [five-rejections] Avalon · cinco rejeições
    [white-swords] Mais espadas brancas
    [tied-swords] Empate nas espadas
    [hidden-traitor] O Traidor ficou oculto
    [black-swords] Espadas pretas demais
    [twelve-engines] Doze catapultas
    [messengers-survived] Avalon · os Mensageiros sobreviveram
    [messengers-assassinated] Avalon · acharam os Mensageiros
    [guinevere-survived] Avalon · Guinevere sobreviveu
    [guinevere-assassinated] Avalon · acharam Guinevere
    [good-rogue] Avalon · três missões cumpridas
    [evil-rogue] Avalon · três missões fracassaram
   *[knights-dead] Nenhum Leal sobreviveu
}
history-count = { $count ->
    [1] 1 partida
   *[other] { $count } partidas
}
history-delete = Apagar
history-delete-one = Apagar esta partida
history-delete-all = Apagar todas
history-delete-title = { $count ->
    [1] Apagar esta partida?
   *[other] Apagar todas as { $count } partidas?
}
history-delete-text = { $count ->
    [1] Ela sai das fichas dos jogadores e some para sempre, a menos que você a tenha exportado.
   *[other] As fichas dos jogadores vão junto. Tudo some para sempre, a menos que você tenha exportado.
}
history-deleted = Você apagou { history-count }.
history-unavailable = O armazenamento está cheio ou bloqueado, então nada mudou.
history-waiting = O armazenamento está cheio ou bloqueado, e não deu para guardar { history-count }. Por segurança, exporte tudo.
history-lost = Não dá para ler o histórico agora. Recarregue para tentar de novo. Se não resolver, o armazenamento está bloqueado ou foi alterado por uma versão mais nova.
history-reload = Recarregar
history-unreadable-title = Partida ilegível
history-unreadable-note = Ela pode ser exportada ou apagada.
history-gone = Essa partida não está mais guardada aqui.
history-unreadable = Esta versão não abre essa partida. Ela fica guardada como está e entra nas exportações.

history-record = Ficha
history-person = { $computer ->
    [yes] { $name } (robô)
   *[no] { $name }
}
history-score = Venceu { $won } de { $played }
history-form = { $count ->
    [1] Última partida
   *[other] Últimas { $count }, da mais antiga
}
history-won = { $won ->
    [yes] Venceu
   *[no] Perdeu
}
history-side = { $camelot ->
    [yes] { $side ->
        [good] Leal
       *[evil] Traidor
    }
   *[no] { side-name }
}
history-rename = Editar
history-name-field = Nome
history-name-blank = Digite um nome.
history-name-met = { $name } já jogou na mesma partida, então é outra pessoa. Ponha uma inicial.
who-gone = Isso não bate mais com o histórico. Nada mudou.
who-seated = { $name } tem outro lugar nesta partida.
who-rename = { $name } agora se chama { $new }.
who-join = { $same ->
    [yes] As duas fichas de { $name } são da mesma pessoa.
   *[no] { $name } e { $other } são a mesma pessoa.
}
who-part = { $name } e { $other } são duas pessoas.
who-seat = { $name } jogou como { $seat }.
who-forget = { $name } não faz mais parte da turma.
who-join-with = Juntar com { $name }
who-joined = Inclui { $count ->
    [1] 1 partida jogada
   *[other] { $count } partidas jogadas
} { $computer ->
    [yes] por um robô como
   *[no] como
} { $name }.
who-part-button = Separar
who-unplayed = Ainda não terminou nenhuma partida.
who-forget-button = Esquecer esta pessoa
who-changed = { $count ->
    [1] 1 mudança feita nos jogadores.
   *[other] { $count } mudanças feitas nos jogadores.
}
who-undone = Os jogadores voltaram a ser como antes.
who-title = Quem é quem?
who-note = O arquivo sugere isto sobre seus jogadores. Desmarque o que estiver errado.
who-sketch = { $name }: { $count ->
    [1] 1 partida
   *[other] { $count } partidas
}, a última em { $day }.
who-decline = Não mudar nada
who-accept = É isso mesmo
arms-title = Brasão
history-sort = Ordenar por
history-order = { $by ->
    [games] Partidas
    [wins] Vitórias
   *[name] Nome
}
record-rival = { $partner ->
    [yes] Melhor dupla: { $name }
   *[no] Pedra no sapato: { $name }
}
record-rival-note = { $partner ->
    [yes] Venceu { $won } de { $played } do mesmo lado
   *[no] Perdeu { $won } de { $played } em lados opostos
}
seats-title = Quem jogou
seats-note = Toque em um lugar para dar nome a um visitante, ou se era outra pessoa.
seats-name = { $guest ->
    [yes] { $name } (visitante)
   *[no] { $name }
}
seats-ask = Quem jogou como { $name }?
seats-field = Nome da pessoa
evening-title = { $count ->
    [1] A jogatina: 1 partida
   *[other] A jogatina: { $count } partidas
}
evening-leaders = { $count ->
    [1] { $names } leva a coroa.
   *[other] { $names } dividem a coroa.
}
evening-level = { $count ->
    [1] Joguem outra para ver quem leva a coroa.
   *[other] A coroa ainda não tem dono.
}
evening-guests = Só quem tem nome entra na classificação. Dê nome aos lugares na história da partida.
award-title = { $kind ->
    [hidden] Melhor disfarce
    [votes] Votos certeiros
    [assassin] Olho de Assassino
   *[grail] Herói do Graal
}
award-note = { $kind ->
    [hidden] Era do mal, mas a suspeita ficou em uns { $count }%. É uma estimativa.
    [votes] Acertou { $count } de { $of } votações que dividiram a mesa.
    [assassin] Últimos palpites certos: { $count } de { $of }.
   *[grail] Cartas de Graal jogadas: { $count }.
}
share-game = Compartilhar partida
share-evening = Compartilhar jogatina
share-done = A imagem foi compartilhada ou está nos seus downloads.
history-name-note = { $joins ->
    [yes] Alguém já tem esse nome. Junte as fichas se for a mesma pessoa, ou salve para mantê-las separadas.
   *[no] Para juntar esta ficha a outra, digite o nome daquela pessoa.
}
history-name-save = Salvar

history-import = Importar
history-export-all = Exportar tudo
export-preparing = Preparando o arquivo…
export-done = Você exportou { history-count }.
export-partial = Você exportou { history-count }, mas não deu para ler { $missing }.
export-unreadable = { $count ->
    [1] Esta versão não lê 1 delas, que vai no arquivo como estava guardada.
   *[other] Esta versão não lê { $count } delas, que vão no arquivo como estavam guardadas.
}
export-held-only = Não deu para ler o resto do histórico, que ficou fora do arquivo.
export-nothing = Não há partida para exportar.
export-saved = Exportado.
export-ready = Arquivo pronto. Salvar
export-failed = Este navegador não salvou o arquivo.
import-progress = Conferindo o arquivo: { $percent }%
import-done = { $added ->
    [0] Nada de novo.
    [1] 1 partida adicionada.
   *[other] { $added } partidas adicionadas.
}{ $known ->
    [0] { "" }
    [1] { " " }1 partida já estava aqui.
   *[other] { " " }{ $known } partidas já estavam aqui.
}
import-refused = { $cause } Nada foi importado.
import-unreadable = Não deu para abrir o arquivo.
import-too-large = O arquivo tem { $size } MB, e o máximo é { $limit } MB.
import-empty = O arquivo não tem partidas.
import-foreign = Este não é um arquivo de partidas do Round Table.
import-stopped = O armazenamento está cheio ou bloqueado, e a importação parou após { history-count }.
import-skipped = { $count ->
    [1] 1 parte do arquivo ficou de fora:
   *[other] { $count } partes do arquivo ficaram de fora:
}
import-unlisted = E mais { $count }.
import-line = Linha { $line }: { $cause }
import-no-game = Isto não é uma partida.
import-encoding = O texto não está em UTF-8. Salve o arquivo como UTF-8.
import-truncated = A partida está cortada. Copie ou exporte de novo.
import-broken = A partida está danificada na linha { $line }.
import-long-game = A partida tem mais de { $limit } MB.
import-deep-game = A partida tem mais de { $limit } níveis de aninhamento.
import-newer = A partida é de uma versão mais nova. Atualize o app primeiro.
import-unfinished = A partida não terminou, e o histórico só guarda as terminadas.
import-bad-date = “{ $date }” não é uma data como 2026-03-06, então a partida aparece sem data.
import-long-name = Um nome tem mais de { $limit } caracteres, então só o começo aparece.
import-invalid = Não dá para ler a partida ({ $cause }).

replay-open = Rever lance a lance
replay-as-seen = Como a mesa viu
replay-revealed = Tudo revelado
replay-slider = Lance
replay-position = { $number } de { $count }
replay-dealt = Os papéis são sorteados
replay-first-leader = { $name } lidera primeiro.
replay-proposes = { $name } propõe uma equipe
replay-verdict = { $approved ->
    [yes] Aprovada, { $tally }
   *[no] Rejeitada, { $tally }
}
replay-outvoted = { $count ->
    [0] Foi unânime.
    [1] { $approved ->
        [yes] { $names } votou contra.
       *[no] { $names } votou a favor.
    }
   *[other] { $approved ->
        [yes] { $names } votaram contra.
       *[no] { $names } votaram a favor.
    }
}
replay-played = { card-name }: { $names }.
replay-role = { $name }: { role-name }, { side-name }
replay-cards-dealt = Os cavaleiros e as cartas são distribuídos.
replay-hands = Lealdades, mãos e cartas fechadas
replay-cards = { $deed ->
    [saw] { $name } viu { $cards }.
    [laid] { $name } jogou sem mostrar: { $cards }.
    [lost] { $name } ficou sem { $cards }.
   *[got] { $name } recebeu { $cards }.
}

review-slider = Momento da partida
review-watch = Ver este momento
review-suspicion = Quem parecia do mal
review-suspicion-note = Estimado após cada votação e missão, pelo que a mesa toda viu. Deslize pelo gráfico.
review-key-quest = { $succeeded ->
    [yes] Missão cumprida
   *[no] Missão perdida
}
review-start = Ninguém fez nada ainda.
review-vote = Missão { $number }, equipe { $attempt }: { $approved ->
    [yes] aprovada
   *[no] rejeitada
}
review-team = { $name } propôs { $names }.
review-went = Foram { $names }.
review-touched = { $flipped ->
    [yes] Excalibur inverteu a carta de { $name }.
   *[no] A carta de { $name } foi descartada.
}
review-counted = { $fails ->
    [0] Não sobrou nenhum Fracasso.
    [1] Sobrou 1 Fracasso.
   *[other] Sobraram { $fails } Fracassos.
}
review-turning-vote = { $name } { $member ->
    [yes] estava na equipe
   *[no] não estava na equipe
} e votou { $approved ->
    [yes] a favor
   *[no] contra
}.
review-quest = Missão { $number } { $succeeded ->
    [yes] cumprida
   *[no] perdida
}
review-findings = Para a resenha
review-estimates = São estimativas feitas com as equipes, os votos e as cartas. Elas não sabem nada do que foi dito.
review-turning = A virada
review-turning-text = { $truth ->
    [yes] O momento abaixo deve ter sido o que mais ajudou a mesa.
   *[no] O momento abaixo deve ter sido o que mais enganou a mesa.
} A suspeita sobre { $name } { $rose ->
    [yes] subiu
   *[no] caiu
} de uns { $before }% para { $after }%.
review-merlin = Quem entregou Merlin
review-merlin-nearly = Quem quase entregou Merlin
review-merlin-own = Provavelmente os votos do próprio Merlin. Para o mal, { $merlin } era quem mais parecia Merlin, com uns { $percent }%.
review-merlin-other = Provavelmente { $name }, cujos votos deram a pista. Para o mal, { $merlin } era quem mais parecia Merlin, com uns { $percent }%.
review-merlin-plain = Nenhum voto chamou atenção. Mesmo assim, para o mal, { $merlin } era quem mais parecia Merlin, com uns { $percent }%.
review-merlin-hidden = Provavelmente ninguém. Para o mal, { $name } era quem mais parecia Merlin, com uns { $decoy }%. { $merlin }, Merlin de verdade, ficou com uns { $percent }%.
review-tell = { $name } { $approved ->
    [yes] aprovou
   *[no] rejeitou
} a equipe de { $leader }{ $count ->
    [0] , que era toda do bem.
    [1] , em que { $evil } era do mal.
   *[other] , em que { $evil } eram do mal.
}
review-hid = Quem se escondeu melhor
review-hid-text = { $fooled ->
    [yes] { $name } era do mal, mas no final a suspeita era de apenas uns { $percent }%.
   *[no] Ninguém se escondeu por muito tempo. Até { $name }, de quem menos se suspeitava no mal, terminou com uns { $percent }%.
}
review-wronged = Suspeita injusta
review-wronged-text = { $name } era do bem, mas no final parecia ter uns { $percent }% de chance de ser do mal.
review-cards = Quem jogou o quê
review-votes = Todos os votos

review-fortunes = A sorte de Camelot
argument-turning = { $won ->
    [yes] Tirando o último, nenhum turno fez mais por Camelot do que este.
   *[no] Tirando o último, nenhum turno prejudicou mais Camelot do que este.
}
argument-standing = Depois dele: espadas brancas, { $white }; pretas, { $black }; catapultas, { $engines }.
argument-traitor-title = O Traidor
argument-no-traitor = Não havia. Vocês desconfiaram de gente Leal.
argument-traitor = { $turn ->
    [0] Era { $name }, que ninguém desmascarou.
   *[other] Era { $name }, e a máscara caiu no turno { $turn }.
}
argument-deeds = { $count ->
    [0] Às escondidas, não fez nada que um cavaleiro Leal não pudesse ter feito.
    [1] Às escondidas, fez uma coisa que um cavaleiro Leal dificilmente faria.
   *[other] Às escondidas, fez { $count } coisas que um cavaleiro Leal dificilmente faria.
}
review-fortunes-note = No fim de cada turno. Deslize pelo gráfico.
review-white = Espadas brancas
review-black = Espadas pretas
review-engines = Catapultas
review-limit = Derrota com { $limit }
review-key-traitor = { $kind ->
    [telling] Provável sabotagem
    [unmasking] Desmascarado
   *[deed] Lance secreto do Traidor
}
review-deed = { $name }, às escondidas: { $deed }
review-unmasked = Caiu a máscara de { $name }.
install-hint = { $played ->
    [yes] Instale para guardar as partidas
   *[no] Instale antes de jogar
}
install-hint-note = O Safari apaga um site, com partidas e tudo, após sete dias sem visita.
install-dismiss = Agora não
install-title = Instalar o app
install-why = No iPhone ou iPad, o navegador apaga um site que fica sete dias sem uso: as partidas, o histórico e a cópia offline. Um app na Tela de Início escapa disso.
install-steps =
    Toque em Compartilhar, o quadrado com uma seta. Ele pode estar no botão •••.
    Role para baixo, toque em Adicionar à Tela de Início e depois em Adicionar. Se não aparecer, abra esta página no Safari.
    Com internet, abra o Round Table pela Tela de Início e espere aparecer “Pronto para jogar offline”.
install-moving = O app instalado começa vazio. Para levar as partidas terminadas, exporte-as do Histórico aqui e importe-as lá.
install-later = Estes passos também estão nos Ajustes.
start-no-wasm = O Round Table precisa de WebAssembly, que está desativado neste navegador. Em um iPhone no Modo de Isolamento, abra uma exceção para este site nos Ajustes do Site.
say-sound-check = Amigos, prestem atenção! Se a mesa inteira me ouve, podemos começar.
say-hold = Abaixem o polegar e fechem os olhos. A noite precisa esperar um pouco.
say-resume = Abaixem o polegar e fechem os olhos. Vamos repetir essa parte.

say-dusk = Todos abaixem o polegar e fechem os olhos. A noite cai sobre Camelot.
say-fists = Coloquem uma mão fechada sobre a mesa e fiquem quietos.
say-dawn = O sol nasce sobre o castelo. Todos abram os olhos, e não confiem em ninguém.

say-oberon-sleeps = Oberon, você trabalha sozinho. Continue de olhos fechados.
say-mordred-hides = Mordred, nem mesmo Merlin pode ver você. Não levante o polegar.
say-sorcerer-hides = Feiticeiro do Mal, fique escondido. Não abra os olhos nem levante o polegar.
say-rogue-hides = Você, Ladino do Mal, fique escondido. Não abra os olhos nem levante o polegar.
say-wraith-hides = Espectro, fique escondido. Não abra os olhos nem levante o polegar.
say-hitberon-waits = Você, Hitberon, continue de olhos fechados e espere sua vez.
say-trickster-may = Trapaceiro, se você for o líder, pode deixar o polegar abaixado.
say-trickster-chose = Trapaceiro, se você escolheu parecer do bem, não levante o polegar.

say-evil-thumbs = Agentes do mal, continuem de olhos fechados e levantem o polegar.
say-other-evil-thumbs = Todos os outros agentes do mal, continuem de olhos fechados e levantem o polegar.
say-oberon-too = Isso também vale para você, Oberon.
say-merlin-thumb = Merlin, continue de olhos fechados e levante o polegar.
say-morgana-thumb = Morgana, continue de olhos fechados e levante o polegar.
say-morgana-too = Morgana, levante o polegar também.
say-leader-thumb = Primeiro líder, se você for do mal, levante o polegar.
say-troublemaker-too = Encrenqueiro, se você for o líder, levante o polegar.
say-lancelot-thumb = Sem abrir os olhos, levante o polegar, Lancelot do Mal.
say-lancelot-too = Agora, Lancelot do Mal, levante o polegar também.
say-untrustworthy-thumb = Servo Desleal, levante o polegar, de olhos fechados.
say-assassin-thumb = Assassino, levante o polegar, de olhos fechados.
say-dagger-thumb = Se você tem uma adaga, continue de olhos fechados e levante o polegar.
say-oberon-thumb = Oberon, continue de olhos fechados e levante o polegar.
say-trickster-thumb = Trapaceiro, continue de olhos fechados e levante o polegar.
say-lunatic-thumb = Você, Lunático, continue de olhos fechados e levante o polegar.
say-brute-thumb = Bruto, continue de olhos fechados e levante o polegar.
say-revealer-thumb = Revelador, continue de olhos fechados e levante o polegar.
say-sorcerer-thumb = Feiticeiro do Mal, continue de olhos fechados e levante o polegar.
say-messenger-thumb = Mensageiro do Mal, continue de olhos fechados e levante o polegar.
say-minion-thumb = Se você for um Lacaio, continue de olhos fechados e levante o polegar.
say-hitberon-thumb = Hitberon, continue de olhos fechados e levante o polegar.
say-hitberon-too = Você também, Hitberon.
say-lancelots-thumbs = Lancelot do Bem e Lancelot do Mal, continuem de olhos fechados e levantem o polegar.
say-junior-thumb = Mensageiro Novato, continue de olhos fechados e levante o polegar.

say-evil-wakes = Agentes do mal, abram os olhos e procurem seus aliados.
say-other-evil-wakes = Todos os outros agentes do mal, abram os olhos e vejam seus aliados.
say-merlin-wakes = Merlin, abra os olhos e conheça seus inimigos.
say-percival-wakes = Percival, abra os olhos e observe bem.
say-cleric-wakes = Clérigo, abra os olhos e descubra o lado do líder.
say-lancelots-wake = Lancelot do Bem e Lancelot do Mal, abram os olhos.
say-untrustworthy-wakes = Servo Desleal, abra os olhos e observe.
say-lovers-wake = Tristão e Isolda, abram os olhos.
say-guinevere-wakes = Agora, Guinevere, abra os olhos e observe.
say-senior-wakes = Mensageiro Veterano, abra os olhos e observe.

say-faces-1 = Você deve ver uma pessoa de olhos abertos.
say-faces-2 = Você deve ver duas pessoas de olhos abertos.
say-faces-3 = Você deve ver três pessoas de olhos abertos.
say-thumbs-1 = Você deve ver um polegar.
say-thumbs-2 = Você deve ver dois polegares.
say-thumbs-3 = Você deve ver três polegares.
say-thumbs-4 = Você deve ver quatro polegares.
say-thumbs-5 = Você deve ver cinco polegares.
say-keep-looking = Se você está de olhos abertos, continue olhando.

say-sleep = Agora, olhos fechados de novo.
say-thumbs-down = E todos abaixem o polegar.
narrator-pause = Pausar
narrator-repeat = Repetir
narrator-restart = Reiniciar
narrator-stop = Parar
narrator-stopped = Toque na tela para continuar
narrator-stopped-note = Polegar abaixado, olhos fechados. Esta parte vai recomeçar.
narrator-pause-length = Tempo para olhar a mesa
narrator-seconds = { $seconds } s
narrator-ambience = Vento noturno
narrator-ambience-note = Um som suave que abafa o barulho das mangas.
narrator-count-to = Conte em silêncio até { $seconds }.

device-voice-trial = Um momento, amigos.
device-voice-tap = Abaixem o polegar. Continuem de olhos fechados e toquem na tela.

night-title = A noite cai
night-intro = Quando todos souberem seu papel, o narrador dirá quando fechar os olhos e quem pode olhar.
night-choose-leader = Escolham agora o primeiro líder: o Clérigo vai investigá-lo.
night-advice = { $awake ->
    [yes] Aumente o som e deixe o celular no meio da mesa.
   *[no] Aumente o som. A tela pode apagar, então ponha o Bloqueio Automático em 3 minutos ou mais.
}
night-checking-sound = Não ouviu nada? Aumente o volume e veja se há fones conectados.
night-begin = Começar a noite
night-sound-check = Testar o som
night-read = Ler o texto
night-options = Opções
night-on-cards = Mostrar nas cartas
night-listen = Ouçam o narrador
night-read-title = Leia em voz alta
night-read-note = Se você está jogando, cubra a visão para enxergar só este texto, e levante os olhos apenas na sua vez.
night-use-voice = Usar a voz
night-silent = Sem som
night-silent-note = { $closed ->
    [yes] O narrador perdeu a voz. Diga “abaixem o polegar” antes que alguém olhe.
   *[no] Fiquem de olhos abertos: o narrador não consegue falar neste aparelho.
}
night-english-voice = Usar a voz em inglês
night-try-again = Testar o som de novo
night-dawn = Amanhece
night-dawn-note = Guarde para você o que viu. Só avise se o número de rostos ou polegares estava errado: aí todos recebem outro papel.
night-again = Tocar de novo
night-done = Ir à primeira missão
sentence-more = { $first } { $next }
whole-words = { "" }
player-count = { $count ->
    [1] 1 jogador
   *[other] { $count } jogadores
}

app-name = Round Table
home = Início
close = Fechar
cancel = Cancelar
continue-on = Continuar
done = Pronto
undo = Desfazer
menu = Menu
help = Ajuda
export = Exportar
not-saving = Sem salvar: armazenamento cheio ou bloqueado. Pode jogar, mas não feche esta página.
invite = Indicar a um amigo
invite-code = QR code do endereço deste app
invite-note = { $local ->
    [yes] Este endereço só funciona neste aparelho. Para repassar o app, abra-o pelo endereço de rede.
   *[no] Aponte a câmera do celular para o código. Suas partidas e os nomes ficam aqui.
}
invite-send = Enviar o link
invite-copy = Copiar o link
invite-copied = { $copied ->
    [yes] Copiado.
   *[no] Não deu para copiar. Toque no link e segure.
}
crash-title = Algo deu errado
crash-text = Sua partida foi salva na última jogada.
crash-unsaved = O armazenamento está cheio ou bloqueado, e as últimas jogadas não foram salvas. Recarregar volta à última que foi.
crash-reload = Recarregar e continuar
crash-record = Salvar o registro para relatar o erro
crash-secrets = O registro tem os nomes dos jogadores e todos os segredos da partida. Não abra antes de ela acabar.

tagline = Jogos de confiança e traição, em um só celular
avalon = Avalon
avalon-blurb = 5 a 10 jogadores · uns 30 minutos
camelot = Sombras sobre Camelot
camelot-blurb = 3 a 7 jogadores · uns 90 minutos
which-game = Jogo
resume = { $finished ->
    [yes] Ver a última partida
   *[no] Retomar a partida
}
saved-game = Partida salva
narrator-only = Só o narrador
narrator-only-blurb = Para jogar Avalon com cartas de verdade
how-to-play = Como jogar
settings = Ajustes
about = Sobre
offline-preparing = Salvando cópia para jogar offline…
offline-ready = Pronto para jogar offline
offline-failed = Não deu para salvar a cópia offline.
offline-lacks-voice = Funciona offline, mas sem a voz do narrador.
update-waiting = Há uma nova versão.
update-now = Atualizar
unreadable = { $newer ->
    [yes] Uma partida salva é de uma versão mais nova. Ela fica guardada até você atualizar.
   *[no] Uma partida salva não abre. Ela fica guardada como está.
}
discard = Descartar
discard-title = Descartar esta partida?
discard-text = Ela some para sempre, a menos que você a tenha exportado.

players = Jogadores
players-count = Quantos
players-names = Digitar nomes
regulars = A turma: toque para pôr ou tirar
chairs-label = Lugares, em sentido horário. As setas movem um jogador.
chair-label = Lugar { $number }: { $name }
chairs-hint = Arraste, ou toque em dois para trocar
chairs-swap = Toque em outro para trocar
chairs-leave = Tirar
namesake-choice = Qual { $name }?
namesake-known = { $name } de sempre
namesake-new = Outra pessoa
arms-name = { $colour }, { $device }
arms-colour = { $colour ->
    [green] Verde
    [gold] Dourado
    [purple] Roxo
    [orange] Laranja
    [teal] Turquesa
    [pink] Rosa
    [blue] Azul
    [silver] Prata
    [red] Vermelho
   *[black] Preto
}
arms-device = { $device ->
    [star] Estrela
    [tower] Torre
    [moon] Lua
    [chevron] Divisa
    [tree] Árvore
    [diamond] Losango
    [key] Chave
    [heart] Coração
    [bolt] Raio
    [ring] Anel
    [waves] Ondas
   *[bell] Sino
}
players-note = Na ordem da mesa, em sentido horário. Lugar sem nome é de visitante.
default-name = Jogador { $number }
name-field = Nome do jogador { $number }
move-up = Subir o jogador { $number }
move-down = Descer o jogador { $number }
remove-player = Remover o jogador { $number }
add-player = Incluir jogador
setup-option-for = { $option }: { $value }
paste-list = Colar lista
paste-field = Nomes, um por linha ou separados por vírgula
paste-use = { $count ->
    [0] Usar estes nomes
    [1] Usar este nome
   *[other] Usar estes { $count } nomes
}
paste-replace = { $count ->
    [0] Usar só estes nomes
    [1] Usar só este nome
   *[other] Usar só estes { $count }
}
paste-add = Incluir { $count } na mesa
paste-hint = Toque no que não for jogador.
paste-by-word = Cada palavra é um nome
paste-too-many = São { $count } nomes, muito mais do que cabe na mesa.
name-too-long = { $length } caracteres é demais. O máximo é { $limit }.
name-taken = O jogador { $number } já tem esse nome. Ponha uma inicial.
name-blocks = Corrija antes o nome do jogador { $number }.
player-count-wrong = Este jogo é para { $fewest } a { $most } jogadores, e você tem { $count }.

voting = Votação
voting-hands = Com as mãos
voting-ballot = Voto secreto
voting-note = { $secret ->
    [yes] O aparelho roda a mesa a cada votação, e os votos aparecem no final. Demora mais.
   *[no] Todos votam juntos após uma contagem, e alguém marca o resultado.
}
timer = Tempo de debate
timer-length = { $minutes ->
    [0] Livre
   *[other] { $minutes } min
}
timer-left = { $minutes }:{ $tens }{ $ones }
timer-over = Tempo!

pass-to = Passe para
tap-done = { $name }, toque em Pronto
tap-done-note = Depois, passe o aparelho.
hold-again = Segure para rever
hold-to-open = Segure para abrir
not-me = Não sou eu
opened-before = { $name }, sua tela já foi aberta. Se não foi você, avise a mesa.
hold-longer = Continue segurando
hold-release = Solte para esconder
no-hold = Sem segurar?
no-hold-title = Você é { $name }?
no-hold-timed = Seu segredo aparece por { $seconds } segundos. Toque nele para esconder antes.
no-hold-open = Sua tela secreta vai abrir. Não deixe ninguém ver.
no-hold-show = Mostrar
no-hold-earphones = Com leitor de tela, ponha os fones antes e peça mais tempo.
no-hold-longer = Mostrar por mais tempo
hold-screen-reader = Com leitor de tela, use o botão seguinte.
earphones = O que vem a seguir é secreto. Só continue com fones.
elsewhere-title = Esta partida está aberta em outra aba
elsewhere-text = Ela avançou por lá. Nada se perdeu.
elsewhere-continue = Continuar aqui
replace-title = Começar outra partida?
replace-text = Há uma partida em andamento. Começar outra acaba com ela de vez.
replace-yes = Começar outra

about-unofficial-title = Não oficial
about-unofficial =
    Round Table é um projeto de fãs, gratuito e não oficial. Não tem vínculo com nenhum autor ou editora, nem o aval deles. Os nomes dos jogos e dos personagens pertencem a seus donos.
    The Resistance: Avalon é de Don Eskridge, publicado pela Indie Boards & Cards. Shadows over Camelot é de Bruno Cathala e Serge Laget, publicado pela Days of Wonder. Se gostar de um jogo, compre a caixa. Onde o app diferir do manual, vale o manual da caixa.
about-data-title = Seus dados
about-data =
    Nomes e partidas ficam neste aparelho. O app não tem cadastro e não envia nada a lugar nenhum.
    As partidas salvas não são criptografadas: com as ferramentas de desenvolvedor do navegador, alguém poderia ler os papéis.
    Para jogatinas sem sinal, adicione o app à tela inicial. No iPhone, toque em Compartilhar, depois em Adicionar à Tela de Início, e abra-o uma vez com internet. O Safari apaga um site que fica sete dias sem uso, mas não um instalado.
about-credits-title = Créditos
about-credits =
    Ícones de { $authors }, do game-icons.net, sob a licença CC BY 3.0. Nós os simplificamos e mudamos as cores.
    Os títulos usam a fonte Cinzel, de Natanael Gama e dos autores do Projeto Cinzel, sob a SIL Open Font License.
    As vozes do narrador em inglês, espanhol, português e chinês são sintéticas, feitas com o Kokoro-82M, de hexgrad, sob a licença Apache 2.0. Em tailandês, ele usa a voz do próprio aparelho.
    As traduções do inglês foram feitas por um modelo de linguagem, e nenhum falante nativo as revisou.
    As taxas de vitória e os pesos usados para estimar os papéis vêm de partidas jogadas no avalongame.online, publicadas como WhoaWhoa/avalonlogs.
about-notices = Licenças das bibliotecas
about-version = Versão { $version }. Código aberto sob a licença MIT ou Apache 2.0.

skip = Pular
rematch = Revanche
rematch-title = Começar a revanche?
rematch-text = { $kept ->
    [yes] Os mesmos jogadores começam outra partida. Esta fica no Histórico.
   *[no] Os mesmos jogadores começam outra partida.
}
unkept-title = Esta partida não está no Histórico
unkept = O armazenamento está cheio ou bloqueado, e esta partida não entrou no Histórico. Exporte agora, ou ela se perde quando outra começar.
change-setup = Mudar opções
export-game = Exportar partida
refusal-other = Essa jogada não vale agora.
countdown = { $left ->
    [0] Agora!
    [4] Atenção
   *[other] { $left }
}
side-name = { $side ->
    [good] Bem
   *[evil] Mal
}
side-wins = { $side ->
    [good] O bem vence
   *[evil] O mal vence
}

language-name = Português (Brasil)
language-title = Idioma
language-failed = Não deu para carregar esse idioma. Confira a conexão e tente de novo.
english-voice = Narrador em inglês
english-voice-note = A voz fala inglês, seja qual for o idioma da tela.
start-loading = Acendendo as velas…
start-failed = Não deu para carregar o Round Table. Confira a conexão e recarregue a página.
start-too-old = Este navegador é antigo demais para o Round Table. Atualize-o, ou use Safari 16.4, Chrome 105, Firefox 121 ou mais recentes.

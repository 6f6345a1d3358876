# Model-translated from locales/en.

## Roles

role-name = { $role ->
    [merlin] Merlín
    [percival] Percival
    [assassin] Asesino
    [morgana] Morgana
    [mordred] Mordred
    [oberon] Oberón
    [minion] Esbirro
    [good-lancelot] Lancelot bueno
    [evil-lancelot] Lancelot malvado
    [cleric] Clérigo
    [troublemaker] Alborotador
    [trickster] Embaucador
    [lunatic] Lunático
    [brute] Bruto
    [revealer] Revelador
    [untrustworthy-servant] Sirviente dudoso
    [good-sorcerer] Hechicero bueno
    [evil-sorcerer] Hechicero malvado
    [tristan] Tristán
    [isolde] Isolda
    [merlin-pure] Merlín puro
    [good-rogue] Pícaro bueno
    [evil-rogue] Pícaro malvado
    [senior-messenger] Mensajero mayor
    [junior-messenger] Mensajero menor
    [evil-messenger] Mensajero malvado
    [guinevere] Ginebra
    [wraith] Espectro
    [hitberon] Hitberón
   *[servant] Sirviente leal
}
role-times = { role-name } × { $count }
role-counted = { $count ->
    [one] { role-name }
   *[other] { role-times }
}
role-advice = { $role ->
    [merlin] Sugiere equipos seguros, pero con disimulo: si al final el mal te señala, gana.
    [percival] { $merlin ->
        [yes] Descubre a quién seguir y aparenta saber tanto que el mal te tome por Merlín.
       *[no] Cumple tres misiones. Ningún mago te guía, así que piensa bien cada votación.
    }
    [assassin] { $merlin ->
        [yes] { $lovers ->
            [yes] Sabotea tres misiones. Si el bien se adelanta, señala a Merlín o a los amantes.
           *[no] Sabotea tres misiones. Si el bien se adelanta, señala a Merlín y ganarás igual.
        }
       *[no] { $lovers ->
            [yes] Sabotea tres misiones. Si el bien se adelanta, señala a los amantes y ganarás.
           *[no] Sabotea tres misiones. No tienes golpe final: todo se decide en las misiones.
        }
    }
    [morgana] { $percival ->
        [yes] { $merlin ->
            [yes] Sabotea tres misiones. Actúa como Merlín para que el bien siga a quien no debe.
           *[no] Sabotea tres misiones. Percival sabe quién eres: haz que la mesa dude de él.
        }
       *[no] Sabotea tres misiones. Tu disfraz no tiene a quién engañar: finge ser del bien.
    }
    [mordred] { $untrustworthy ->
        [yes] Sabotea tres misiones. Merlín no puede verte: gánate un lugar en los equipos.
       *[no] Sabotea tres misiones. Nadie del bien te conoce: gánate un lugar en los equipos.
    }
    [oberon] Sabotea tres misiones. Actúas por tu cuenta y ni tu propio bando te conoce.
    [minion] Sabotea tres misiones. Finge ser del bien, cubre a los tuyos y siembra dudas.
    [good-lancelot] Empiezas en el bien. Ganas o pierdes con el bando en el que estés al final.
    [evil-lancelot] Empiezas en el mal. Ganas o pierdes con el bando en el que estés al final.
    [cleric] Cumple tres misiones. Conocerás el bando del primer líder: aprovéchalo bien.
    [troublemaker] Cumple tres misiones. Si te investigan, pareces del mal: gana confianza pronto.
    [trickster] Sabotea tres misiones. Cada vez que te investiguen, eliges qué bando mostrar.
    [lunatic] Sabotea tres misiones. Siempre debes jugar Fracaso, así que elige bien tu equipo.
    [brute] Sabotea tres misiones. Solo puedes jugar Fracaso en las tres primeras: no tardes.
    [revealer] Sabotea tres misiones. La segunda misión fallida te desenmascara: prepárate.
    [untrustworthy-servant] Cumple tres misiones. Si luego el mal te señala, te unes a él y cazas a Merlín.
    [good-sorcerer] Cumple tres misiones. Tu Magia invierte el resultado: salva una misión perdida.
    [evil-sorcerer] Sabotea tres misiones. No juegas Fracaso, pero tu Magia invierte el resultado.
    [tristan] Cumple tres misiones. Confía en Isolda en secreto: si el mal da con ambos, gana.
    [isolde] Cumple tres misiones. Confía en Tristán en secreto: si el mal da con ambos, gana.
    [merlin-pure] Conoces el rol de cada rival que ves. Guía con sigilo: si el mal te señala, gana.
    [good-rogue] Cumple tres misiones. Juega tu carta en la tercera y en otra, y ganas tú solo.
    [evil-rogue] Sabotea tres misiones. Juega tu carta en la tercera y en otra, y ganas tú solo.
    [senior-messenger] Cumple tres misiones. Envía mensajes, pero si el mal da con los dos, gana.
    [junior-messenger] Cumple tres misiones. Los mensajes traen refuerzos, pero también te delatan.
    [evil-messenger] Sabotea tres misiones. Dos mensajes tuyos pueden sumar un Fracaso a la quinta.
    [guinevere] Cumple tres misiones. Vigila a los dos Lancelot, pero si el mal te señala, gana.
    [wraith] Sabotea tres misiones. Nadie de ningún bando te conoce, y tú no conoces a nadie.
    [hitberon] Sabotea tres misiones. Tu bando te conoce, pero tú debes adivinar quiénes son.
   *[servant] Cumple tres misiones. Fíjate en los votos y deja al mal fuera de cada equipo.
}
advice-any-shot = Sabotea tres misiones. Si el bien llega antes, un solo acierto te da la victoria.
role-at-night = De noche, { $part ->
    [merlin] mantén los ojos cerrados hasta que oigas «Merlín», y haz lo que diga la voz.
    [percival] mantén los ojos cerrados salvo que oigas «Percival», y haz lo que te digan.
    [morgana] eres de los «agentes del mal». Obedece si los llaman a ellos o a «Morgana».
    [assassin] eres de los «agentes del mal». Obedece si los llaman a ellos o al «Asesino».
    [mordred] eres de los «agentes del mal», pero ante todo obedece si llaman a «Mordred».
    [oberon] eres de los «agentes del mal», pero nunca miras. Si oyes «Oberón», obedece.
    [untrustworthy-servant] mantén los ojos cerrados y obedece las dos llamadas al «Sirviente dudoso».
    [called] mantén los ojos cerrados y, cuando oigas «{ role-name }», haz lo que te digan.
    [excepted] eres de los «agentes del mal», pero ante todo obedece al oír «{ role-name }».
    [asleep] la voz no tiene nada que pedirte. Mantén los ojos cerrados y el pulgar abajo.
   *[agent] eres de los «agentes del mal». Cuando los llamen, haz lo que te diga la voz.
}
role-power = { $role ->
    [merlin] Ve al mal
    [percival] Ve a Merlín
    [assassin] Señala a Merlín
    [morgana] Imita a Merlín
    [mordred] Elude a Merlín
    [oberon] Actúa a solas
    [good-lancelot] Empieza bueno
    [evil-lancelot] Empieza malvado
    [cleric] Investiga al líder
    [troublemaker] Parece del mal
    [trickster] Puede fingir
    [lunatic] Siempre sabotea
    [brute] Sabotea al inicio
    [revealer] Se descubre
    [untrustworthy-servant] Es reclutable
    [good-sorcerer] Juega Magia
    [evil-sorcerer] Juega Magia
    [tristan] Ve a Isolda
    [isolde] Ve a Tristán
    [merlin-pure] Ve los roles del mal
    [good-rogue] Puede ganar solo
    [evil-rogue] Puede ganar solo
    [senior-messenger] Envía mensajes
    [junior-messenger] Envía mensajes
    [evil-messenger] Envía mensajes
    [guinevere] Ve a los Lancelot
    [wraith] Nadie lo ve
    [hitberon] No ve a nadie
   *[other] Completa la mesa
}
role-gist = { $role ->
    [good-lancelot] Va con Lancelot malvado. Una carta de Cambio intercambia sus bandos.
    [evil-lancelot] Va con Lancelot bueno. El mal y Merlín lo conocen.
    [cleric] Ve qué bando muestra el primer líder.
    [troublemaker] Si lo investigan, debe mostrarse del mal.
    [trickster] Si lo investigan, puede mostrarse del bien.
    [lunatic] Debe jugar Fracaso en cada misión.
    [brute] Solo puede jugar Fracaso en las tres primeras misiones.
    [revealer] Queda desenmascarado tras la segunda misión fallida.
    [untrustworthy-servant] Parece del mal ante Merlín y sabe quién lleva la daga. Se pasa al mal si lo señalan antes del golpe final.
    [good-sorcerer] Puede jugar Magia, que invierte el resultado de la misión.
    [evil-sorcerer] Puede jugar Magia, que invierte el resultado, pero nunca Fracaso.
    [tristan] Va con Isolda y la conoce. El mal puede ganar señalando a ambos.
    [isolde] Va con Tristán y lo conoce.
    [merlin-pure] Sustituye a Merlín y conoce el rol de cada persona que ve.
    [good-rogue] Gana solo si su carta sale en el tercer éxito y en uno anterior.
    [evil-rogue] Nadie lo conoce. Gana solo si su carta sale en el tercer fracaso y en uno anterior.
    [senior-messenger] Va con otros dos Mensajeros. Tres Mensajes buenos anulan un Fracaso en la misión 5.
    [junior-messenger] Tiene dos Mensajes buenos, como el mayor. El mal gana si señala a ambos.
    [evil-messenger] Dos Mensajes malvados suman un Fracaso a la misión 5.
    [guinevere] Necesita a los Lancelot y ve a ambos. El mal gana si la señala.
    [wraith] No ve a nadie, y ni el mal ni Merlín lo ven.
    [hitberon] No ve a nadie, pero el mal y Merlín lo ven.
   *[other] { role-power }.
}
role-unofficial = No oficial.
card-side = { side-name }{ $dagger ->
    [yes] { " " }· señala a Merlín
    [held] { " " }· lleva la daga
   *[no] { "" }
}
card-side-now = { $side ->
    [good] Ahora: bien
   *[evil] Ahora: mal
}
card-messages = { side-name } · mensajes: { $count }
sees-nobody = No sabes nada de nadie
sees-at-start = Al empezar: { $seen }
sees-allies = { $hidden ->
    [0] Estas personas son del mal, como tú
    [one] Del mal, como tú (falta { $roles })
   *[other] Del mal, como tú (faltan { $hidden } más)
}
sees-evil = { $hidden ->
    [0] Estas personas son el bando del mal
    [one] Aquí ves al mal (falta { $roles })
   *[other] Aquí ves al mal (faltan { $hidden } más)
}
sees-evil-but-one = { $hidden ->
    [0] Estas personas son del mal, salvo una
    [one] Son del mal, salvo uno (falta { $roles })
   *[other] Son del mal, salvo uno (faltan { $hidden } más)
}
sees-for-certain = Esta persona es { role-name }, seguro
sees-either = { $roles }, en algún orden
sees-merlin-or-morgana = Uno es Merlín; el otro, la malvada Morgana
sees-dagger = Esta persona es del mal y lleva la daga
sees-allies-and-rival = Los agentes del mal y el otro Lancelot
sees-own-side = Lideras primero, así que no averiguas nada
sees-first-leader = El primer líder mostró ser { $side ->
    [good] del bien
   *[evil] del mal
}
own-finding-side = { $name } te mostró ser { $side ->
    [good] del bien
   *[evil] del mal
}
own-finding-card = Misión { $quest }: { $name } { $flipped ->
    [yes] había jugado
   *[no] tenía
} { $card }

## Modules, and the options of some roles

module-name = { $rule ->
    [lady] Dama del Lago
    [excalibur] Excálibur
    [targeting] Misión libre
    [plot] Complots
    [trapper] Trampero
    [lancelot-late-switch] Cambio tardío
    [lancelot-early-switch] Cambio inicial
    [lancelot-foretold] Profecía
    [lancelot-no-switch] Sin cambio
    [senior-sees-junior] El mayor ve al menor
    [anonymous-votes] Votos anónimos
    [hidden-history] Historial oculto
   *[hidden-sorcerer] Hechicero oculto
}
module-gist = { $rule ->
    [lady] Tras las misiones 2, 3 y 4, quien la tiene ve el bando de alguien y se la pasa.
    [excalibur] Un miembro de cada equipo puede invertir la carta de misión de otro.
    [targeting] El líder elige a qué misión va el equipo.
    [plot] Antes de cada misión, el líder reparte cartas para espiar, delatar o imponerse.
    [trapper] Los equipos llevan un miembro más. El líder ve una carta y la descarta.
    [lancelot-late-switch] Se roba una carta antes de las misiones 3, 4 y 5. Dos de las cinco son de Cambio.
    [lancelot-early-switch] Se roba una carta antes de cada misión. Dos de las seis son de Cambio.
    [lancelot-foretold] Los Cambios se conocen desde el inicio. El Lancelot que sea del mal debe jugar Fracaso.
    [lancelot-no-switch] Los Lancelot conservan su bando y se conocen.
    [senior-sees-junior] El Mensajero mayor sabe quién es el menor.
    [anonymous-votes] Toda votación es secreta, y hasta el final solo se ven los totales.
    [hidden-history] Los equipos, votos y comentarios anteriores no se listan hasta el final.
   *[hidden-sorcerer] Ni el mal ni Merlín ven al Hechicero malvado, que no ve a nadie.
}
lancelots-switching = Cambios
lancelots-switching-gist = Lancelot malvado muestra el pulgar al mal y no ve a nadie.

## Setup

setup-title = Preparar Avalon
lineup-title = Roles
options-title = Opciones
presets = Elenco
preset-name = { $preset ->
    [first-game] Iniciación
    [classic] Clásico
    [mordred] Con Mordred
    [oberon] Con Oberón
    [both] Mordred y Oberón
    [lake] En el lago
    [sword] Espada y mapa
    [intrigue] Intriga real
    [lovers] Los amantes
    [sorcery] Hechizos
    [lancelots] Dos Lancelot
    [deceit] Dos caras
   *[ruffians] Rufianes
}
more-title = { $dealt ->
    [yes] Más roles y módulos
   *[no] Más roles
}
more-presets = O un elenco para { player-count }
more-modules = Módulos
more-settings = Lo que ve la mesa
more-in-play = Más en juego
side-count = { side-name }: { $chosen } de { $seats }
lineup-crowded = Con { $players } jugadores solo hay { $seats } roles { $side ->
    [good] del bien
   *[evil] del mal
}. Quita { $extra }.
lineup-no-dagger = Alguien debe poder señalar a { $merlin ->
    [yes] Merlín
   *[no] los amantes
}{ $lancelot ->
    [yes] , y un Lancelot no puede
   *[no] { "" }
}. Añade al Asesino o a otro personaje del mal.
lineup-missing = El rol de { $role } necesita el de { $needs }.
lineup-no-holder = Alguien debe dar el golpe final, y ni un Pícaro ni un Lancelot pueden. Añade al Asesino u otro personaje del mal.
lineup-rivals = No se puede jugar con { $role } y { $other } a la vez.
lineup-unplayable = Con este elenco no se puede jugar. Elige uno ya hecho.
dagger-choice = { $merlin ->
    [yes] ¿Quién señala a Merlín?
   *[no] ¿Quién da el golpe final?
}
dagger-note = Sin Asesino, otro rol del mal lleva la daga.
win-rate = El bien ganó el { $percent } % de las partidas reales con estos roles y este número de jugadores.
hint-no-merlin = { $lovers ->
    [yes] Sin Merlín, la última oportunidad del mal es señalar a los dos amantes.
   *[no] { $informed ->
        [yes] Sin Merlín, el bien gana en cuanto cumple tres misiones.
       *[no] Sin Merlín, el bien no sabe nada y gana en cuanto cumple tres misiones.
    }
}
hint-morgana-alone = Morgana se disfraza para engañar a Percival. Sin él, no tiene poder.
hint-percival-alone = Sin Merlín, Percival no tiene a quién buscar.
hint-mordred-alone = Mordred se oculta de Merlín. Sin Merlín, no tiene poder.
hint-percival-certain = Sin Morgana, Percival sabe con certeza quién es Merlín, y eso ayuda al bien.
hint-no-check = Si nadie investiga, el { role-name } no tiene poder. Añade al Clérigo o a la Dama del Lago.
hint-lone-sorcerer = Con un solo Hechicero, cada carta de Magia delata qué bando la jugó.
hint-guinevere-no-switch = Si los Lancelot nunca cambian, Ginebra es poco más que otro blanco para el mal.
hint-small-table = El módulo { module-name } funciona mejor con { $count } o más.
hint-roles-small-table = Los Lancelot, el Clérigo, el Lunático, el Bruto y el Revelador funcionan mejor con 7 o más.
night-choice = Saber quién es quién
night-narrated = Narrador
night-by-cards = En las cartas
night-choice-note = { $narrated ->
    [yes] Todos cierran los ojos y una voz dice quién puede mirar.
   *[no] Cada carta muestra lo que sabe su rol. No hace falta sonido.
}
house-rules = Reglas caseras
rejection-rule-choice = El quinto equipo
rejection-rule-name = { $rule ->
    [fifth-team-goes] Va sin votación
    [five-rejections-fail-quest] Rechazo: misión fallida
    [no-rejection-limit] Sin límite
   *[usual] Rechazo: gana el mal
}
rejection-rule = { $rule ->
    [fifth-team-goes] Tras cuatro rechazos, el quinto equipo va sin votación.
    [five-rejections-fail-quest] Con cinco rechazos seguidos, la misión fracasa.
    [no-rejection-limit] Se pueden rechazar equipos sin límite.
   *[usual] Con cinco rechazos seguidos, el mal gana la partida.
}
unmask-evil = Revelar al mal
unmask-evil-note = Muestra quién es del mal antes de señalar a Merlín.
deal-roles = Repartir a { player-count }
change-lineup = Cambiar elenco
narrator-cast = { player-count }: { $roles }.
narrator-dagger = Lleva la daga: { role-name }.

## The ending

ending-three-quests = Se cumplieron tres misiones.
ending-three-fails = Fracasaron tres misiones.
ending-five-rejections = Se rechazaron cinco equipos seguidos.
ending-king-returns = { $name } anuló el quinto equipo con «Vuelve el rey», que cuenta como quinto rechazo.
ending-hit = Se cumplieron tres misiones, pero { $assassin } señaló a { $named }, que { $guess ->
    [lovers] eran Tristán e Isolda
    [messengers] eran los Mensajeros buenos
    [guinevere] era Ginebra
   *[merlin] era Merlín
}.
ending-missed = Se cumplieron tres misiones. { $assassin } señaló a { $named }, pero { $guess ->
    [lovers] los amantes eran
    [messengers] los Mensajeros buenos eran
    [guinevere] Ginebra era
   *[merlin] Merlín era
} { $sought }.
rogue-wins = Gana solo el { role-name }
ending-rogue = { $name } jugó la carta de Pícaro en la misión decisiva y en una anterior. El resto pierde.
ending-lesser-win = { $name } gana con su bando, pero no en solitario como Pícaro.
ending-turned = { $name } { $recruited ->
    [yes] se dejó reclutar
   *[no] cambió de bando
} y { $wins ->
    [yes] gana
   *[no] pierde
} con { $side ->
    [good] el bien
   *[evil] el mal
}.
ending-card = { card-name }{ $fate ->
    [excalibur] , carta invertida por Excálibur
    [trapper] , carta descartada
    [both] , carta invertida por Excálibur y descartada
   *[none] { "" }
}
ending-part = { role-name }{ $target ->
    [yes] { " " }· el objetivo
   *[no] { "" }
}
story-title = Lo que pasó de verdad
story-quest = Misión { $number } { $result ->
    [fail] fallida
   *[success] cumplida
}: { $fails ->
    [0] sin Fracasos
    [one] 1 Fracaso
   *[other] { $fails } Fracasos
}{ $magic ->
    [0] { "" }
    [one] , 1 Magia
   *[other] , { $magic } Magias
}
story-side = { source-name }: ante { $viewer }, { $subject } mostró ser { $side ->
    [good] del bien
   *[evil] del mal
}.{ $lie ->
    [yes] { " " }Era falso.
   *[no] { "" }
}
story-card = { $source ->
    [excalibur] { $viewer } usó Excálibur con { $subject }: su { $before } pasó a ser { $after }.
    [trapper] { $viewer } descartó la carta de { $subject }: { $before }.
   *[ambush] { $viewer } emboscó a { $subject } y vio su { $before }.
}

## The grid

grid-title = Votaciones
grid-empty = Aquí aparecerán todas las propuestas y sus votos.
grid-hidden = El historial queda oculto hasta el final de la partida.
grid-votes = Sí–no
grid-total = { $ayes }–{ $noes }
grid-look = { $count ->
    [1] { $name } consultó su rol.
   *[other] { $name } consultó su rol { $count } veces.
}
grid-cell = { $vote ->
    [aye] A favor
    [no] En contra
    [hidden] Voto anónimo
   *[none] Sin voto
}{ $goes ->
    [yes] , en el equipo
   *[no] { "" }
}{ $leads ->
    [yes] , líder
   *[no] { "" }
}{ $armed ->
    [yes] , con Excálibur
   *[no] { "" }
}{ $open ->
    [yes] , votó antes
   *[no] { "" }
}
grid-round = Ronda { $number }
grid-armed = Con Excálibur
grid-open = Votó antes
source-name = { $source ->
    [cleric] El Clérigo
    [lady] Dama del Lago
    [are-you-the-one] ¿Serás tú?
    [show-your-true-nature] Tu verdadera cara
   *[show-your-strength] Muestra tu fuerza
}
note-target = { $name } eligió la misión { $number }.
note-allegiance = { $switch ->
    [yes] Los Lancelot cambiaron de bando.
   *[no] Los Lancelot no cambiaron.
}
note-foretold = { $count ->
    [0] La profecía no anuncia ningún cambio de los Lancelot.
    [one] Según la profecía, los Lancelot cambian en la ronda { $rounds }.
   *[other] Según la profecía, los Lancelot cambian en las rondas { $rounds }.
}
note-given = { $name } le dio «{ plot-name }» a { $target }.
note-nothing-to-take = { $name } dio «{ plot-name }» a { $target }, pero no había carta que quitar.
note-taken = { $name } le quitó «{ plot-name }» a { $target }.
note-used = { $card ->
    [lead-to-victory] { $name } tomó la corona con «{ plot-name }».
    [king-returns] { $name } anuló este equipo con «{ plot-name }».
   *[other] { $name } jugó «{ plot-name }» sobre { $target }.
}
note-face-up = { $name } jugó { card-name } boca arriba.
note-learned = { $source ->
    [cleric] El Clérigo investigó a { $subject }.
    [lady] { $viewer } investigó a { $subject }, que recibió la Dama del Lago.
    [excalibur] { $viewer } usó Excálibur con { $subject }.
    [trapper] { $viewer } vio y descartó la carta de { $subject }.
    [are-you-the-one] { $viewer } eligió investigar a { $subject } con «¿Serás tú?».
    [show-your-true-nature] Con «Tu verdadera cara», { $subject } eligió mostrar su bando a { $viewer }.
    [show-your-strength] { $subject } dio «Muestra tu fuerza» a { $viewer }, y le mostró su bando.
   *[other] { $viewer } investigó a { $subject }.
}
note-sheathed = { $name } no usó Excálibur.
note-watched = { $own ->
    [yes] { $name } se quedó con el Farol.
   *[no] { $name } entregó el Farol a { $target }.
}
note-marked = Entre las cartas: { $cards }.
note-magic = { $count ->
    [one] 1 carta de Magia invirtió el resultado.
   *[other] { $count } cartas de Magia se anularon entre sí.
}
note-revealed = { $name } es el Revelador, del bando del mal.
note-recruitment = { $recruited ->
    [yes] El mal reclutó a { $name }, el Sirviente dudoso.
   *[no] El mal intentó reclutar a { $name }, que no es el Sirviente dudoso.
}

## Help

help-goal-title = Objetivo
help-goal =
    Cada jugador es, en secreto, del bien o del mal. Los del bien son más, pero los del mal suelen saber quién es quién. Se puede decir cualquier cosa, cierta o no, pero nadie muestra su carta.
    Hay cinco misiones. El bien necesita cumplir tres, y el mal, que fracasen tres.{ $merlin ->
        [yes] { " " }El bien debe, además, mantener oculto a Merlín hasta el final.
       *[no] { "" }
    }
help-night-title = La noche
help-night =
    Antes de la primera misión, algunos roles descubren en secreto a otros. Más abajo, en los roles, se indica quién ve a quién.
    Con narrador, todos cierran los ojos y apoyan un puño en la mesa. La voz pide a ciertos roles que levanten el pulgar o que miren. Los «agentes del mal» son los jugadores del mal. Si no te llaman, no te muevas hasta el amanecer.
    La voz dice cuántas caras o pulgares deberías ver. Si no coincide, al amanecer pide que se reparta de nuevo.
    Sin narrador, tu carta te muestra lo que habrías visto.
help-round-title = Una ronda
help-round =
    1. El líder, que lleva la corona, propone un equipo del tamaño que indica el marcador de misiones. Puede incluirse en él.
    2. Todos votan a la vez. Hace falta más de la mitad a favor; un empate es un rechazo. En cualquier caso, la corona pasa al asiento de la izquierda. { rejection-rule }
    3. Cada miembro del equipo aprobado juega una carta en secreto. El bien debe jugar Éxito; el mal puede jugar Éxito o Fracaso.{ $exceptions ->
        [yes] { " " }Algunos roles de esta partida son una excepción, como se indica abajo.
       *[no] { "" }
    }
    4. Las cartas se barajan y se revelan. Basta un Fracaso para que la misión fracase. Con siete jugadores o más, en la cuarta misión hacen falta dos.
help-shot-title = El golpe final
help-shot = Tras la tercera misión cumplida, { $unmasks ->
    [yes] el mal se revela y delibera
   *[no] el mal delibera
} en voz alta. Luego, { $role ->
    [assassin] el Asesino
   *[other] { $role ->
        [morgana] Morgana
        [mordred] Mordred
        [oberon] Oberón
       *[other] el { role-name }
    }
} señala a { $merlin ->
    [yes] otro jugador. Si es Merlín
   *[no] su objetivo, como se explica abajo. Si acierta
}, el mal gana a pesar de todo. Si no, gana el bien.
help-other-shot = { $instead ->
    [yes] En vez de eso, el mal
   *[no] El mal
} puede señalar a { $guess ->
    [messengers] dos jugadores, y gana si son los Mensajeros buenos
    [guinevere] un jugador como Ginebra, y solo gana si es ella
   *[lovers] dos jugadores, y gana si son Tristán e Isolda
}.
help-shot-recruit = Antes del golpe final, el mal tiene un intento para dar con el Sirviente dudoso. Si acierta, ese jugador se pasa al mal y es quien da el golpe.
help-roles-title = { $chosen ->
    [yes] Roles en juego
   *[no] Los roles
}
help-sees = { $count ->
    [0] No ve a nadie.
    [one] A quién ve: { $roles }.
   *[other] A quiénes ve: { $roles }, sin saber quién es quién.
}
help-sees-each = Ve a { $roles }, y sabe quién es quién.
help-loyalty-check = En una investigación, un jugador le muestra a otro un bando, el bien o el mal, en privado. El rol sigue siendo secreto.
help-sees-leader = Ve qué bando muestra el primer líder.
help-seen = { $count ->
    [0] Nadie ve este rol.
    [one] Quién ve este rol: { $roles }.
   *[other] Quiénes ven este rol: { $roles }.
}
help-further-title = Otros roles
help-further-note = Se indica quién ve a quién cuando cada uno de estos roles, o cada pareja, se suma a los ocho anteriores.
help-modules-title = { $chosen ->
    [yes] Módulos en juego
   *[no] Módulos
}
help-role = { $role ->
    [good-lancelot] { help-lancelot }
    [evil-lancelot] { help-lancelot }
    [cleric] Investiga una sola vez, al primer líder, antes de la primera misión.
    [trickster] Cada vez que lo investigan, puede mostrar cualquiera de los dos bandos. Todo jugador investigado recibe el teléfono, para que no se note.
    [untrustworthy-servant] No puede jugar Fracaso. Tras la tercera misión cumplida, el mal tiene un intento para adivinar quién es. Si acierta, el Sirviente se pasa al mal y da el golpe final.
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
help-lancelot = Una carta de Cambio intercambia los bandos de los Lancelot: qué pueden jugar, qué muestran al ser investigados y con quién ganan. Lo visto de noche no se actualiza.
help-sorcerer = Juega Éxito o Magia, nunca Fracaso. Una Magia invierte el resultado de la misión; dos se anulan entre sí.
help-lover = El mal puede ganar al final si señala a los dos amantes.
help-rogue = Puede jugar una carta de Pícaro, que cuenta para su bando. Gana solo si sale en la tercera misión de su bando y en otra anterior que ese bando ganó. Aprobado el equipo, el líder entrega el Farol a un miembro, que no puede jugar carta de Pícaro. Con 5 o 6 jugadores, eso empieza en la tercera misión.
help-messenger = Cada Mensajero bueno puede jugar dos Mensajes buenos, que cuentan como Éxitos. El malvado puede jugar cuantos Mensajes malvados quiera, como Fracasos. En la misión 5, tres Mensajes buenos anulan un Fracaso y dos malvados suman uno; si ambos bandos tienen bastantes, no pasa nada. El mal puede ganar al final si señala a los dos Mensajeros buenos.
help-rule = { $rule ->
    [lady] La Dama empieza a la derecha del primer líder. Tras la segunda, la tercera y la cuarta misión, quien la tiene elige a alguien que nunca la haya tenido, ve su bando en secreto y se la entrega. Puede mentir sobre lo que vio.
    [excalibur] Antes de cada votación, el líder entrega Excálibur a otro miembro del equipo. Jugadas las cartas, esa persona puede invertir la de otro miembro, y ve en secreto cuál era. Un Éxito pasa a ser Fracaso; un Fracaso o una Magia, Éxito. Todos saben de quién era la carta. Así, un equipo del bien puede fracasar, y una misión puede tener cinco Fracasos.
    [targeting] El líder elige a qué misión pendiente va el equipo, y se votan las dos cosas juntas. La misión 5 se abre tras cumplir dos. La marca de dos Fracasos sigue en la misión 4. Para la Dama y los Lancelot cuentan las misiones jugadas.
    [plot] Al empezar cada misión, el líder roba 1 carta de Complot (2 con siete u ocho jugadores, 3 con más) y las da a otros a la vista de todos. Si varios quieren jugar una carta, la prioridad va en sentido horario desde el líder.
    [trapper] Cada equipo lleva un miembro más. Jugadas las cartas, el líder ve en secreto la de un miembro y la descarta. Todos saben de quién era.
    [lancelot-late-switch] Cambio tardío: desde la tercera misión, cada una empieza robando de un mazo con 2 cartas de Cambio y 3 en blanco.
    [lancelot-early-switch] Cambio inicial: todas las misiones empiezan robando de un mazo con 2 cartas de Cambio y 4 en blanco.
    [lancelot-foretold] Profecía: de un mazo con 2 cartas de Cambio y 5 en blanco se ponen cinco boca arriba, una por misión. El Lancelot que sea del mal debe jugar Fracaso.
    [lancelot-no-switch] Sin cambio: los Lancelot conservan su bando y se conocen, y el malvado despierta con el mal.
    [senior-sees-junior] El mayor ve al menor: de noche, el Mensajero mayor descubre quién es el menor.
    [anonymous-votes] Toda votación es secreta. Hasta el final solo se ven los totales, y los bots no dicen qué votan. Quien debe votar primero por un complot sigue haciéndolo a la vista.
    [hidden-history] La lista de votos, lo dicho antes y la ayuda para principiantes quedan ocultas hasta el final. Se ven las misiones, los rechazos, la última votación y lo que tú descubriste.
   *[hidden-sorcerer] Hechicero oculto: ni el mal ni Merlín ven al Hechicero malvado, que no ve a nadie.
}
help-plot-copies = { $small } con 5–6 jugadores, { $large } con 7 o más
help-plot-count = × { $count }
help-order = Jugadas las cartas, el orden es: Excálibur, Emboscada, Trampero y Magia. Una carta boca arriba está a salvo de las dos primeras.
help-rulings-title = Nuestro criterio
help-rulings-note = No encontramos reglas publicadas para estos casos, así que estas son nuestras.
help-ruling = { $ruling ->
    [lancelot] Ningún Lancelot da el golpe final.
    [lovers] Sin Merlín, el mal sigue teniendo un golpe final, contra los amantes.
    [servant] El Sirviente dudoso necesita a Merlín. Sin Asesino, ve a quien dará el golpe final.
    [brute] Con Misión libre, el Bruto puede jugar Fracaso en las tres primeras misiones que se jueguen, sea cual sea su número.
    [forfeit] Con Misión libre, si cinco rechazos hacen fracasar una misión, es la última que se propuso.
    [king] «Vuelve el rey» no puede anular un quinto equipo que va sin votación.
    [rogue] El Pícaro malvado no da el golpe final. Si lleva el Farol, su Fracaso pícaro pasa a ser un Fracaso.
    [messengers] Un mensaje invertido o descartado no se cuenta ni se gasta.
   *[denied] Una carta que tu rol prohíbe se convierte en Éxito, o en Fracaso si debes jugar Fracaso.
}
help-tips-title = Consejos para empezar
help-tips =
    Bien: en una misión fallida { $doubt ->
        [yes] casi seguro había
       *[no] había
    } alguien del mal. Fíjate en quién fue y quién votó a favor. Es normal rechazar un equipo del que dudas.
    Mal: un Éxito en la primera misión puede darte un lugar en las que importan.
help-tip-merlin = Merlín: insinúa, nunca acuses. Acertar demasiado te delata.
help-device-title = Compartir el teléfono
help-device =
    Tu rol solo se ve mientras mantienes el dedo en el recuadro. Para verlo otra vez, abre el menú y toca tu nombre.
    El botón de la cuadrícula muestra todas las propuestas y sus votos. La flecha de deshacer retira una propuesta o una votación a mano alzada.
    La partida se guarda a cada paso. Si cierras la app, seguirá ahí cuando vuelvas.

## Plot cards

plot-name = { $card ->
    [lead-to-victory] A la victoria
    [ambush] Emboscada
    [king-returns] Vuelve el rey
    [restore-your-honor] Recobra tu honor
    [charge] ¡A la carga!
    [are-you-the-one] ¿Serás tú?
    [show-your-true-nature] Tu verdadera cara
    [show-your-strength] Muestra tu fuerza
   *[we-found-you] ¡Te tenemos!
}
plot-gist = { $card ->
    [lead-to-victory] Un uso: toma la corona antes de que actúe el líder.
    [ambush] Un uso: mira en secreto una carta jugada en una misión.
    [king-returns] Un uso: anula un equipo aprobado; cuenta como rechazo.
    [restore-your-honor] Al instante: quítale un Complot a otro jugador.
    [charge] Desde ahora: vota a la vista, antes que el resto.
    [are-you-the-one] Al instante: investiga en secreto a un vecino.
    [show-your-true-nature] Al instante: muestra tu bando a quien elijas.
    [show-your-strength] Al instante: el líder te muestra su bando.
   *[we-found-you] Un uso: haz que un miembro juegue boca arriba.
}

## Tokens and news

tokens-title = En la mesa
token-held = { $token }: { $name }
face-up-token = Juega boca arriba
face-up-note = «¡Te tenemos!» muestra esta carta a toda la mesa.
news-king = { $name } anuló el último equipo.
news-looked = { $count ->
    [one] { $names } consultó su rol.
   *[other] { $names } consultaron su rol.
}
face-up-title = { $name } jugó { card-name } boca arriba
news-armed = { $name } tiene Excálibur.
allegiance-title = { $switch ->
    [yes] Los Lancelot cambian de bando
   *[no] Los Lancelot no cambian
}
revealed-title = { $name } es el Revelador, del mal
recruitment-title = { $recruited ->
    [yes] El mal recluta a { $name }
   *[no] { $name } no es el Sirviente dudoso
}
revealed-note = La segunda misión fallida le quita la máscara, pero sigue jugando.

## Loyalty checks and findings

cleric-notice = { $name } lidera primero y muestra un bando al Clérigo.
check-prompt = { $source ->
    [lady] { $name }, usa la Dama del Lago
    [are-you-the-one] { $name }, investiga a un vecino
   *[other] { $name }, muestra tu bando
}
check-note = { $source ->
    [lady] Toca a alguien que nunca la haya tenido. Verás su bando y le pasarás la Dama.
    [are-you-the-one] Toca a uno de los dos. Solo tú verás su bando.
   *[other] Toca un asiento. Solo esa persona lo verá.
}
check-do = { $source ->
    [show-your-true-nature] Mostrar a { $name }
   *[other] Investigar a { $name }
}
show-prompt = { $name }, muestra un bando
show-note = { $name } verá el bando que muestres. Solo el Embaucador puede elegir.
show-note-cleric = { $narrated ->
    [yes] Lideras primero: muestras un bando al Clérigo. De noche, levanta el pulgar si es el mal.
   *[no] Lideras primero: muestras un bando al Clérigo. Solo el Embaucador puede elegir.
}
show-picked = Has elegido este bando: «{ side-name }».
show-do = Mostrar bando
finding-hold = Mantén para ver
finding-then = Luego deja el teléfono en la mesa.
finding-side = { $name } muestra
finding-side-note = { $doubt ->
    [yes] Hay un rol que puede mostrar un bando falso. Di a la mesa lo que quieras.
   *[no] Di a la mesa lo que quieras: puedes mentir.
}
finding-card = { $first ->
    [yes] { $name } jugó
   *[no] La carta de { $name } es
}
finding-card-note = { $source ->
    [excalibur] Excálibur la convirtió en { card-name }.
    [trapper] Se descarta y no cuenta.
   *[other] Vuelve con las demás.
} Di a la mesa lo que quieras.

## Excalibur, Targeting and the Trapper

arm-prompt = { $name }, entrega Excálibur
arm-note = Toca a otro miembro. Podrá invertir una carta de misión.
wield-prompt = { $name }, ¿usas Excálibur?
wield-note = Ya jugaron. Toca a un miembro para invertir su carta y ver cuál era.
wield-do = Invertir carta
wield-decline = No usarla
target-prompt = { $name }, elige misión
target-note = { $locked ->
    [yes] Tócala en el marcador. La quinta se abre tras cumplir dos.
   *[no] Tócala en el marcador.
}
trapper-propose-note = { $two ->
    [yes] Va uno más: descartarás una carta. Hacen falta dos Fracasos.
   *[no] Toca sus asientos. Va uno más: descartarás una carta.
}
trap-prompt = { $name }, descarta una carta
trap-note = Toca a un miembro. Solo tú verás su carta, y no contará.
trap-do = Descartar su carta

## Plot cards

give-prompt = { $count ->
    [one] { $name }, da este Complot
   *[other] { $name }, reparte { $count } Complots
}
give-do = Dar a { $name }
take-prompt = { $name }, quita un Complot
take-do = Quitárselo a { $name }
offer-prompt = { $rivals ->
    [yes] ¿Alguien juega «{ plot-name }»?
   *[no] { $name }, ¿juegas «{ plot-name }»?
}
offer-note = { $card ->
    [lead-to-victory] Sirve para tomar la corona.
    [king-returns] Anula este equipo; cuenta como rechazo.
    [we-found-you] Toca a un miembro: jugará boca arriba.
   *[ambush] Toca a un miembro para ver su carta en secreto.
}{ $rivals ->
    [yes] { " " }Elijan quién la juega: el primero de la lista tiene prioridad.
   *[no] { "" }
}
offer-do = Jugarla
offer-decline = { $rivals ->
    [yes] Nadie
   *[no] Ahora no
}
fatal-card-title = Esta carta acaba la partida
fatal-card-text = Anular este equipo es el quinto rechazo, y gana el mal.
forfeit-card-title = Esta carta hace fracasar la misión
forfeit-card-text = Anular este equipo es el quinto rechazo, y la misión fracasa.
plot-played-title = { $name } juega «{ plot-name }»
verdict-cancelled = Vuelve el rey
news-cancelled = Un equipo anulado cuenta como rechazo.
open-vote-prompt = { $count ->
    [one] { $name }, vota antes
   *[other] Con «¡A la carga!», voten antes
}
open-vote-note = { $count ->
    [one] Tienes «¡A la carga!». Muestra el pulgar y anota tu voto.
   *[other] Muestren el pulgar a la vez y anoten sus votos.
}
open-vote-all = { $count ->
    [one] { ballot-name }
   *[other] { $approve ->
        [yes] Ambos a favor
       *[no] Ambos en contra
    }
}
open-vote-split = Solo { $name } a favor
open-votes = { $rejected ->
    [0] Voto a favor, a la vista: { $ayes }
   *[other] { $approved ->
        [0] Voto en contra, a la vista: { $noes }
       *[other] { $ayes }, a favor; { $noes }, en contra
    }
}
open-vote-rest = Los demás, voten este equipo
open-vote-ballot = Equipo: { $names }. { $votes }.

## The Lancelots

allegiance-name = { $switch ->
    [yes] Cambio
   *[no] En blanco
}
allegiance-card = Carta de Lancelot { $number }: { allegiance-name }{ $current ->
    [yes] , la más reciente
   *[no] { "" }
}
allegiance-note = { $switched ->
    [yes] Ahora Lancelot bueno juega con el mal, y Lancelot malvado, con el bien.
   *[no] Cada uno juega con el bando de su carta.
}{ $foretold ->
    [yes] { " " }El que sea del mal debe jugar Fracaso. La fila anuncia las cinco misiones, en el orden en que se jueguen.
   *[no] { "" }
}

## Quest cards

card-note-roles = Todos ven las mismas cartas. Si tu rol no puede jugar la que eliges, se cambia.
card-note-face-up = Juegas boca arriba: toda la mesa verá tu carta.
approved-note-magic = { $two ->
    [yes] Hacen falta dos Fracasos. La Magia invierte el resultado.
   *[no] Basta un Fracaso. La Magia invierte el resultado.
}
quest-result-magic = { quest-result }, { $magic ->
    [one] 1 Magia
   *[other] { $magic } Magias
}
magic-note = { $magic ->
    [one] { $short ->
        [yes] Un Fracaso no bastaba, pero la Magia invierte el resultado.
       *[no] La Magia invierte el resultado.
    }
   *[other] { $short ->
        [yes] Las Magias se anulan entre sí, y un Fracaso no basta.
       *[no] Las dos Magias se anulan entre sí.
    }
}

## Recruitment and the lovers

recruit-prompt = { role-name }, ¿quién es el Sirviente dudoso?
recruit-note = Hablen en voz alta. Si aciertas, se pasa al mal y da el golpe final.
recruit-text = Solo hay un intento. Después viene el golpe final.
recruit-yes = Reclutar
recruitment-missed = Sin recluta
recruitment-note = { $recruited ->
    [yes] El Sirviente dudoso toma la daga y da el golpe final.
   *[no] El Sirviente sigue con el bien, y la daga no cambia de manos.
}
shot-prompt-other = { $guess ->
    [lovers] { $name }, ¿quiénes son los amantes?
    [messengers] { $name }, ¿quiénes son los Mensajeros?
    [guinevere] { $name }, ¿quién es Ginebra?
   *[merlin] { $name }, ¿quién es Merlín?
}
lovers-name = Tristán e Isolda
messengers-name = Mensajeros
watch-name = El Farol
watch-gist = Quien lo lleva no puede jugar una carta de Pícaro en esta misión.
watch-prompt = { $name }, entrega el Farol
watch-note = Toca a un miembro. No podrá jugar carta de Pícaro.
card-note-watched = Llevas el Farol: no hay carta de Pícaro. Si no puedes jugar la que eliges, se cambia.
messages-tally = Mensajes hasta ahora: del bien, { $good }; del mal, { $evil }
backup-rule = Refuerzos: 3 Mensajes buenos quitan un Fracaso; 2 malvados lo suman.
backup-note = { $side ->
    [good] Los refuerzos del bien anulan un Fracaso.
   *[evil] Los refuerzos del mal suman un Fracaso.
}

## The deal and the menu

game-summary = Avalon · { player-count } · misión { $quest }
deal-note = Rol { $number } de { $count }. Que nadie más vea la pantalla.
hold-for-role = Mantén para ver tu rol
look-title = Consulta tu rol
look-note = El registro de la mesa dirá que miraste.
look-not-now = Primero terminen el paso que está en pantalla.
redeal-heading = ¿Se vio algún secreto?
redeal = Nuevo reparto
redeal-title = ¿Nuevo reparto?
redeal-text = Esta partida termina y los mismos jugadores reciben roles nuevos del mismo elenco.

## The table

quest-title = Misión { $number }
quest-short = M{ $number }
quest-spot = Misión { $number }: equipo de { $size }{ $two ->
    [yes] , fracasa con dos Fracasos
   *[no] { "" }
}{ $state ->
    [success] , cumplida
    [fail] , fallida
    [current] , en curso
   *[ahead] { "" }
}
two-fails-mark = 2 Frac.
rejections = { $count } de { $limit } rechazos
rejections-unlimited = { $count ->
    [one] 1 rechazo
   *[other] { $count } rechazos
}
badge-leader = Líder
badge-member = En el equipo
badge-approved = A favor
badge-rejected = En contra
tally = { $more } a { $fewer }
team-is = Equipo: { $names }
team-was = Jugaron { $names }
played-by = { $fails ->
    [0] Entre { $names }, nadie jugó Fracaso.
    [one] Entre { $names }, alguien jugó Fracaso.
   *[other] Entre { $names }, { $fails } jugaron Fracaso.
}

## Proposing and voting

propose-prompt = { $name }, elige un equipo de { $size }
propose-note = { $two ->
    [yes] Toca sus asientos. Aquí hacen falta dos Fracasos.
   *[no] Háblalo y toca sus asientos. Tú también puedes ir.
}
propose = Proponer equipo
propose-last = Equipo anterior
propose-ready-note = Háblenlo, y luego pide la votación.
propose-more = Elige { $count } más
propose-fewer = Quita a { $count } del equipo
news-rejected = El último equipo se rechazó por { $tally }{ $tied ->
    [yes] : empatar es rechazar.
   *[no] .
}
verdict-rejected = Rechazado
verdict-tally = { $tied ->
    [yes] Empate, { $tally }
   *[no] { $tally }
}
verdict-forfeited = Misión { $number } fallida
verdict-quest = { $result ->
    [fail] Fallida
   *[success] Cumplida
}{ $fails ->
    [0] { "" }
    [one] , 1 Fracaso
   *[other] , { $fails } Fracasos
}
news-forfeited = La misión { $number } fracasó por cinco rechazos.
last-proposal = { $fatal ->
    [yes] Último intento: si se rechaza este equipo, gana el mal.
   *[no] { $rule ->
        [fifth-team-goes] Es el quinto equipo: va sin votación.
       *[other] Último intento: si se rechaza, la misión fracasa.
    }
}
vote-prompt = Voten todos este equipo
vote-note = { $secret ->
    [yes] Pásense el teléfono. Los votos se ven al final.
   *[no] A la señal: pulgar arriba, a favor; abajo, en contra.
}
vote-call = { $secret ->
    [yes] Iniciar votación
   *[no] ¡A votar!
}
countdown-note = Pulgar arriba, a favor; abajo, en contra.
countdown-wait = Contando…
count-prompt = Copia los pulgares de la mesa
count-note = { $computers ->
    [yes] Toca un asiento para girar su pulgar. Luego votan los bots.
   *[no] Toca un asiento para girar su pulgar, y luego el resultado.
}
count-turn-all = Girar todos
count-result = { $approved ->
    [yes] Aprobado, { $tally }
   *[no] { $tied ->
        [yes] Rechazado: empate { $tally }
       *[no] Rechazado, { $tally }
    }
}
count-so-far = { $ayes } a favor, { $noes } en contra
fatal-vote-title = Este voto acaba la partida
fatal-vote-text = Con { $ayes } a favor y { $noes } en contra, se rechaza el quinto equipo y gana el mal. ¿El recuento es correcto?
fatal-vote-yes = Sí, gana el mal
ballot-note = Tu voto queda oculto hasta que voten todos.
anonymous-note = El voto es secreto. Hasta el final solo se ven los totales.
ballot-prompt = { $name }, te toca votar
ballot-name = { $approve ->
    [yes] A favor
   *[no] En contra
}
ballot-outcome = { $approve ->
    [yes] Vas a aprobar este equipo.
   *[no] Vas a rechazar este equipo.
}
ballot-cast = Confirmar voto
ballot-call-off = Anular la votación
ballot-called-off = Se anuló la votación. Nadie vio los votos.
undone-avalon = { $what ->
    [team] Se deshizo el equipo de { $name }.
    [vote] Se deshizo la votación.
    [quest] Se deshizo la misión que eligió { $name }.
    [plot] Se deshizo lo que { $name } decidió con su carta.
   *[choice] Se deshizo la elección de { $name }.
}

## Quests

approved-prompt = Aprobado, { $tally }
unopposed-prompt = Va el quinto equipo
approved-note = { $two ->
    [yes] Cada miembro juega una carta. Hacen falta dos Fracasos.
   *[no] Cada miembro juega una carta. Basta un Fracaso.
}
start-quest = Iniciar misión
card-name = { $card ->
    [fail] Fracaso
    [magic] Magia
    [rogue-success] Éxito pícaro
    [rogue-fail] Fracaso pícaro
    [good-message] Mensaje bueno
    [evil-message] Mensaje malvado
   *[success] Éxito
}
card-cover-note = Juega tu carta de misión sin que nadie la vea.
card-cover-first = { $approval }. { card-cover-note }
card-prompt = { $name }, elige carta
card-note = Si eres del bien, jugarás Éxito con cualquiera. Si eres del mal, juegas la que elijas.
card-picked = Has elegido esta carta: { card-name }.
picked-unnamed = Has elegido la carta marcada.
card-play = Jugar carta
reveal-prompt = Pon el teléfono a la vista
reveal-turn = Revelar cartas
reveal-turning = Se revelan las cartas
quest-result = { $result ->
    [fail] Misión fallida
   *[success] Misión cumplida
}: { $fails ->
    [0] sin Fracasos
    [one] 1 Fracaso
   *[other] { $fails } Fracasos
}
one-fail-short = Un Fracaso no basta: aquí hacían falta dos.

## The assassination

shot-prompt = { role-name }, ¿quién es Merlín?
shot-note = Última oportunidad: el mal habla abiertamente y toca un asiento.
shot-none = Toca un asiento
shot-aimed = Señalar a { $name }
pair-none = Toca dos asientos
pair-aimed = Señalar a ambos
guess-title = { $guess ->
    [lovers] ¿Son { $names } los amantes?
    [messengers] ¿Son { $names } los Mensajeros buenos?
    [guinevere] ¿Es { $names } Ginebra?
    [servant] ¿Es { $names } el Sirviente dudoso?
   *[merlin] ¿Es { $names } Merlín?
}
shot-text = Solo hay un intento, y con él acaba la partida.
shot-yes = Atacar
refusal-own-target = No puedes señalarte. Elige a otra persona.
unmasking-title = La partida terminó
unmasking-note = Ahora se revela la carta de cada uno.
unmasking-role = { $name }: { role-name }
cast-title = En esta partida
tip = { $moment ->
    [vote] El voto solo decide si este equipo sale.
    [rejected] Rechazar es normal. Recuerden quién votó a favor.
    [succeeded] Un éxito prueba poco: el mal también puede jugar Éxito.
    [failed] ¿Quiénes fueron? Pregunten a cada uno qué jugó.
    [two-failed] Una misión fallida más, y gana el mal.
    [merlin] Pronto el mal buscará a Merlín. No se lo pongan fácil.
    [shot] ¿Quién parecía saber siempre qué equipos eran seguros?
   *[team] Aún no hay pistas: cualquier equipo sirve.
}
lesson-title = Enséñanos
lesson-next = Siguiente
lesson-back = Anterior
lesson-resume = Seguir
lesson-pick = Elige una carta
lesson-done = Estamos listos
score-title = Marcador
score-team = Misión { $number }: un equipo de { $size }
score-team-note = Háblenlo y voten. Luego toquen el resultado.
score-vote = { $approved ->
    [yes] Aprobado
   *[no] Rechazado
}
score-quest = ¿Cómo fue la misión { $number }?
score-watch = El líder entrega el Farol.
score-result = { $result ->
    [fail] Fracasó
   *[success] Se cumplió
}
score-guess = { $merlin ->
    [yes] ¿Sabe el mal quién es Merlín?
   *[no] ¿Acierta el mal su golpe final?
}
score-guess-note = El mal puede hablar abiertamente, y tiene un intento.
score-guessed = { $right ->
    [yes] El mal acertó
   *[no] El mal falló
}
score-rogue = ¿Ganó solo el { role-name }?
score-rogue-note = Su carta debe estar en esta misión y en otra anterior con igual resultado.
score-rogue-answer = { $wins ->
    [yes] Sí, ganó
   *[no] No
}
score-restart = Nueva partida
score-restart-title = ¿Empezar otra partida?
score-restart-text = Se borra el marcador y sigue la noche.

## Captions

board-map-round-table = Mesa Redonda
board-map-fraction = { $count }/{ $limit }
board-map-gauge = { $way ->
    [engines] Catapultas
    [swords] Esp. negras
   *[dead] Caídos
}
board-map-to-go = { $won ->
    [yes] Ganar: { $count }
   *[no] Perder: { $count }
}
board-map-black-total = { $hidden ->
    [0] { $shown }
   *[other] { $shown ->
        [0] ?
       *[other] { $shown }+?
    }
}
board-map-stake = { $won ->
    [yes] Victoria
   *[no] Derrota
}
board-map-result = { $won ->
    [yes] Ganada
   *[no] Perdida
}
board-map-standing = { $standing ->
    [dying] Agoniza
    [dead] Murió
    [unmasked] Traidor
   *[loyal] Leal
}

## How a place stands, with one paragraph to a line

board-map-siege-state = { $engines ->
    [0] No hay catapultas ante las murallas.
    [one] Hay 1 catapulta ante las murallas.
   *[other] Hay { $engines } catapultas ante las murallas.
} { $left ->
    [0] Camelot ha caído.
   *[other] Con { $left } más, Camelot cae.
}
board-map-swords-state = { $white ->
    [one] 1 espada blanca
   *[other] { $white } espadas blancas
} y { $black ->
    [one] 1 negra
   *[other] { $black } negras
}, de un total de { $limit }.
board-map-swords-rules =
    Las misiones ganadas ponen espadas blancas, y las perdidas, negras. Con { $fatal } espadas negras, el mal gana al instante.
    Al llegar a { $limit } espadas acaba la partida, y los caballeros Leales ganan si hay más blancas que negras.{ $traitor ->
        [yes] { " " }Antes, si hay un Traidor vivo y oculto, 2 espadas blancas se vuelven negras.
       *[no] { "" }
    }
board-map-combat-state =
    Los caballeros suman { $white }, contra { $hidden ->
        [0] { $shown }.
        [one] { $shown } y 1 carta boca abajo.
       *[other] { $shown } y { $hidden } cartas boca abajo.
    }
    { $needed ->
        [0] Los grupos están completos.
        [one] Falta 1 carta de Lucha para completar los grupos.
       *[other] Faltan { $needed } cartas de Lucha para completar los grupos.
    }
    { $blows ->
        [0] Las casillas negras están llenas.
        [one] Con la próxima carta negra aquí { $short ->
            [yes] se pierde la misión.
           *[no] termina el combate.
        }
       *[other] Con { $blows } cartas negras más { $short ->
            [yes] se pierde la misión.
           *[no] termina el combate.
        }
    }
board-map-war-state =
    { $needed ->
        [0] La escalera está completa.
        [one] Con un { $next } se gana la guerra.
       *[other] Ahora toca un { $next }, y faltan { $needed } cartas en total.
    }
    { $blows ->
        [0] La guerra está perdida.
        [one] Con el próximo guerrero se pierde.
       *[other] Con { $blows } guerreros más se pierde.
    }
board-map-river-state =
    { $win ->
        [0] La espada llegó hasta los caballeros.
        [one] Con 1 descarte más se gana la espada.
       *[other] Con { $win } descartes más se gana la espada.
    }
    { $lose ->
        [0] La tiene el mal.
        [one] Con la próxima carta negra de Excálibur se pierde.
       *[other] Con { $lose } cartas negras de Excálibur más se pierde.
    }
board-map-grail-state =
    Los caballeros ocupan { $white ->
        [one] 1 casilla
       *[other] { $white } casillas
    } y el mal, { $black }. { $needed ->
        [0] No faltan más cartas.
        [one] Falta 1 carta de Grial.
       *[other] Faltan { $needed } cartas de Grial.
    }{ $forest ->
        [yes] { " " }No se puede poner ninguna mientras dure el Bosque Oscuro.
       *[no] { "" }
    }
    { $blows ->
        [0] El Grial se perdió.
        [one] Con la próxima carta negra aquí puede perderse.
       *[other] Con solo { $blows } cartas negras más puede perderse.
    }
board-map-over = { $won ->
    [yes] Los caballeros ganaron esta misión.
   *[no] Los caballeros perdieron esta misión.
} { $place ->
    [lancelot] El Dragón ocupa su lugar.
   *[other] Ahora, cada carta negra suya que se robe añade una catapulta.
}
board-map-if-won = { $swords ->
    [one] 1 espada blanca
   *[other] { $swords } espadas blancas
}. Los caballeros presentes ganan { $life ->
    [one] 1 vida
   *[other] { $life } vidas
} y se reparten { $cards } cartas.{ $relic ->
    [none] { "" }
   *[other] { " " }Uno se lleva { relic-in-sentence }.
}
board-map-if-lost = { $swords ->
    [one] 1 espada negra
   *[other] { $swords } espadas negras
}{ $engines ->
    [0] { "" }
   *[other] { " " }y { $engines } catapultas
}. Los caballeros presentes pierden { $life ->
    [one] 1 vida
   *[other] { $life } vidas
}.{ $relic ->
    [none] { "" }
   *[other] { " " }La reliquia se pierde.
}
board-map-present = Aquí: { $names }.
board-map-here = Ahora aquí
board-map-rules = Cómo funciona

## Players

board-map-player-state = { $place ->
    [camelot] En Camelot
   *[other] En { place-in-sentence }
}, con { $life ->
    [one] 1 vida
   *[other] { $life } vidas
} y { $cards ->
    [one] 1 carta
   *[other] { $cards } cartas
}.
board-map-standing-means = { $standing ->
    [dying] Agoniza: solo el Santo Grial puede salvarle la vida antes de que acabe este turno.
    [dead] Murió. Ya no juega más turnos, pero gana si gana su bando.
    [unmasked] El Traidor desenmascarado. En cada turno le quita una carta a un caballero, y luego añade una catapulta o roba una carta negra.
   *[loyal] Recibió una acusación y resultó ser Leal.
}
board-map-has-accused = Ya usó su única acusación.
board-map-their-turn = Es su turno.
board-map-look = Ver mis cartas
board-map-look-note = O mantén pulsado tu nombre en el tablero, cuando quieras.
board-map-glanced = Alguien miró sus cartas después de su última jugada.
board-map-relics = Reliquias

## Effects

board-map-piles = Cartas por robar: { $white } en el mazo blanco y { $black } en el negro.

## The guide's pages

guide-title = { $page ->
    [goal] Salven Camelot
    [defeat] Tres formas de caer
    [evil] Primero avanza el mal
    [heroic] Luego, tu acción
    [quests] Ganar misiones
    [traitor] Quizá un Traidor
    [talk] Qué puedes decir
   *[tips] Consejos
}
guide-goal =
    Son caballeros de la Mesa Redonda y juegan juntos contra el juego.
    Viajen a las misiones y jueguen allí sus cartas blancas para ganarlas.
    Una misión ganada pone espadas blancas en la Mesa Redonda. Una perdida, negras.
    La partida acaba con 12 espadas. Ganan si hay más blancas que negras.
guide-defeat =
    El mal gana al instante si ocurre algo de esto.
    12 catapultas rodean Camelot.
    Hay 7 espadas negras en la Mesa Redonda.
    Mueren { $short ->
        [yes] todos los caballeros
       *[no] todos los caballeros Leales
    }. Cada uno empieza con 4 vidas.
guide-evil =
    Tu turno tiene dos partes. Empieza con un mal a tu elección:
    Roba una carta negra. Casi todas acercan una misión a la derrota.
    O añade una catapulta.
    O pierde 1 vida.
guide-heroic =
    Haz una acción. Luego puedes pagar 1 vida por otra, de distinto tipo.
    Viaja a cualquier misión o vuelve a Camelot.
    Juega una carta en tu misión. En Camelot, roba 2 cartas o ataca una catapulta.
    Juega una carta blanca especial, como Merlín.
    Descarta tres cartas idénticas para ganar 1 vida.
guide-quests =
    En el tablero, el avance del mal es rojo y el de ustedes, blanco.
    Combates: formen grupos de cartas de Lucha y superen el total del mal.
    Guerras: pongan Lucha del 1 al 5, en orden, antes del cuarto guerrero.
    Excálibur: cualquier carta la acerca un paso a la orilla de ustedes.
    El Grial: llenen su fila con cartas de Grial.
guide-traitor =
    Quizá alguien sirva al mal en secreto: gana en solitario si cae Camelot. O quizá todos sean Leales.
    Si el Traidor llega vivo y oculto al final, 2 espadas blancas se vuelven negras.
    Desde 6 catapultas o 6 espadas, puedes acusar a alguien como acción, una vez por partida.
    Si aciertas, se pone una espada blanca. Si fallas, una se vuelve negra.
guide-talk =
    Habla con libertad, y siempre para toda la mesa. Hasta puedes mentir.
    Cuenta tus planes y cómo vas: «Puedo ayudar en la guerra sajona».
    Nunca digas valores ni cantidades («Tengo dos cuatros»), ni pidas una carta concreta.
    Nunca muestres una carta ni digas el valor de una carta negra que solo viste tú.
guide-tips =
    Salvar Camelot es difícil. Estos hábitos ayudan.
    Acuerden unas pocas misiones y dejen las demás. No pueden ganarlas todas.
    Cuiden las cartas y las vidas. Guarden los Merlines: tres anulan una carta negra especial.
    Vigilen las catapultas y las espadas negras. Una guerra perdida trae ambas.
    Toquen cualquier carta, misión o caballero para leer qué hace.

## Hints during a first game

guide-tip-engines = Con 12 catapultas se pierde la partida. Atáquenlas desde Camelot.
guide-tip-black-swords = Con 7 espadas negras se pierde la partida. Defiendan las misiones en peligro.
guide-tip-war = Con un guerrero más se pierde { place-in-sentence } y llegan 2 catapultas.
guide-tip-life = Con 0 vidas mueres. Tres cartas idénticas curan 1, y una victoria también.
guide-tip-accuse = Ya pueden acusar, una vez cada uno. Un error vuelve negra una espada blanca.
guide-tip-hidden = Un Traidor que llega oculto al final vuelve negras 2 espadas blancas.
guide-lesson = { $lesson ->
    [goal] Juegan juntos. Cada misión ganada pone espadas blancas en la Mesa Redonda, y con 12 espadas necesitan más blancas que negras. Pero cada turno empieza con un mal.
    [heroic] Ahora, una buena acción: ve a una misión, donde podrás jugar una carta el próximo turno, o quédate y roba.
    [hand] Cada uno puede ver sus cartas cuando quiera: mantén tu nombre y tapa la pantalla. Un ojo en el nombre indica quién ha mirado.
    [defeat] Todos pierden si se llena una de las tres barras de arriba. Elige el mal que mejor puedan soportar.
    [quests] Toca una misión para ver qué cartas necesita. Las cartas negras la empujan en contra, aunque no haya nadie.
    [second] Una vida paga una segunda acción de otro tipo, como jugar una carta justo después de viajar.
    [traitor] Puede haber un Traidor, que gana si cae Camelot. Con 6 catapultas o 6 espadas ya pueden acusar.
    [talk] Hablen con libertad, incluso mientan, pero nunca muestren una carta ni digan su número. «Puedo ayudar ahí» sí vale.
   *[counsel] Elijan unas pocas misiones y dejen las demás. Guarden sus Merlines: tres anulan una carta negra especial.
}

## The rest of the rules, with one paragraph to a line

tome-more = Los detalles
tome-reference = Cartas, misiones y caballeros
tome-setup-title = Preparación
tome-setup =
    Juegan de 3 a 7 personas. Cada una recibe un caballero al azar, 4 vidas, un Merlín y otras 5 cartas blancas{ $traitor ->
        [yes] , además de una carta de Lealtad secreta. { $likelier ->
            [yes] Solo sobra una carta de Lealtad, así que es probable que haya un Traidor.
           *[no] De las 8 cartas de Lealtad, una es la del Traidor.
        } Con tres jugadores, salvo que acuerden otra cosa, nadie mira la suya hasta que haya 6 espadas.
       *[no] .
    }
    Cada uno ofrece una carta boca arriba, y se las reparten como quieran. Empieza Arturo o, si no está, la persona más joven. Todos parten de Camelot y se juega en sentido horario.
tome-actions-title = Acciones y cartas
tome-actions =
    Si puedes hacer una acción, debes hacerla. Los tipos son: viajar; { $short ->
        [yes] jugar en una misión; robar; atacar una catapulta; Merlín; cualquier otra carta blanca especial
       *[no] actuar donde estás (jugar en una misión, robar o atacar una catapulta); una carta blanca especial
    }; curarte; y acusar. El poder de un caballero es gratis.
    No hay límite de mano. Las manos y los descartes son secretos, pero no cuántas cartas tiene cada uno. { $short ->
        [yes] Un mazo agotado se rehace con sus descartes.
       *[no] Cuando se agota un mazo, se barajan de nuevo los dos, cada uno con sus descartes.
    }
tome-quests-title = Fin de una misión
tome-quests =
    Las cartas negras llegan haya alguien o no, así que una misión vacía puede perderse. Todo empate lo gana el mal.
    Cuando acaba una misión, los caballeros presentes reciben su premio o su castigo y vuelven gratis a Camelot. Se reparten sus cartas boca arriba como acuerden o, si no, al azar.
    { $short ->
        [yes] No se ponen más de doce espadas.
       *[no] Se ponen todas las espadas de la misión, aunque pasen de doce.
    } Seis contra seis es una derrota.
tome-life-title = Vida y muerte
tome-life =
    Puedes tener de 0 a 6 vidas. Con 0 mueres al acabar el turno, y solo el Santo Grial puede salvarte. Puedes gastar tu última vida en una segunda acción.
    Quien muere pierde sus cartas y reliquias, y no juega más turnos. Su lealtad sigue en secreto, y aún puede ganar con su bando.
tome-traitor-title = Traidor desenmascarado
tome-traitor =
    La lealtad de quien recibe una acusación se muestra a todos. El Traidor también puede acusar, y solo queda desenmascarado por una acusación o si él lo decide al jugar Destino.
    Una vez desenmascarado, el Traidor no tiene mano, vidas ni poder, y solo conserva la Armadura. En cada turno descarta una carta al azar de la mano de un caballero, y luego añade una catapulta o roba una carta negra.
tome-places = Camelot y las misiones
tome-white = Cartas blancas
tome-black = Cartas negras
tome-knights = Caballeros
tome-relics = Reliquias
tome-variants-title = Variantes
tome-variants =
    Sin Traidor: todos son Leales y nadie acusa. Ideal para la primera partida.
    Traidor probable: tras el reparto solo sobra una carta de Lealtad.
    Escuderos: los jugadores elegidos empiezan sin poder de caballero y consiguen uno al ganar una misión.
    Llegar tarde: entre dos turnos, quien llega recibe un caballero y una carta de Lealtad de los que sobran, 4 vidas y 5 cartas, y se sienta a la izquierda del jugador inicial.
    Reglas breves: un resumen habitual del juego. Un combate se pierde cuando se llenan sus casillas negras. Toda misión pierde sus cartas blancas cuando se va su último caballero. Robar, atacar catapultas y Merlín son tipos de acción distintos. Merlín solo deshace la última carta negra. Siempre se puede robar. Desolación actúa como Desesperación. El mal necesita que mueran todos los caballeros. Las espadas no pasan de 12. Solo se baraja el mazo agotado.
    Estas páginas describen las reglas { $short ->
        [yes] breves
       *[no] publicadas
    }.
tome-rulings-title = Nuestro criterio
tome-rulings =
    Donde las reglas publicadas no dicen nada o se discuten, decidimos nosotros. Este criterio es nuestro, no de la editorial.
    Puedes elegir un mal que te mate. Aún haces una acción antes de morir, pero no puedes curarte ni compartir un premio.
    { $short ->
        [yes] Un solo Merlín no puede deshacer una Desolación.
       *[no] Un solo Merlín no puede mover Excálibur ni quitar una Desolación. Una Desolación quita una carta de Grial aunque la fila no esté llena.
    }
    Excálibur puede anular una carta especial, aunque ya haya Merlines puestos, que entonces se devuelven. El Grial se puede usar en cuanto un caballero llega a 0 vidas.
    Con Morgana y Asamblea se pregunta a todos a la vez, y a Morgana le paga el primer voluntario. Si nadie da 2 vidas, cada caballero descarta una carta.
    Mordred no trae ningún guerrero. El caballero que gana una misión a solas roba sus cartas sin mostrarlas.
    Con Viviana o el Bosque Oscuro, los Merlines y las cartas de Grial aún se pueden descartar o intercambiar.
    Las Nieblas no agravan una acusación falsa. La salida gratis de Tristán cuenta como el viaje de ese turno.
    Ganar el Grial con tu última vida no te salva.
    Las catapultas, las espadas negras y las muertes se comprueban antes de contar la duodécima espada.
tome-device-title = Compartir el teléfono
tome-device =
    Dejen el dispositivo en el centro: el turno se juega a la vista. Mantén tu nombre para ver tus cartas, y el botón grande para jugar una. Un ojo junto a un nombre indica que alguien miró esas cartas después de su última jugada.
    Las preguntas como «¿Tres Merlines?» se hacen a toda la mesa, tenga cada uno lo que tenga, así que no delatan a nadie.
    La partida se guarda a cada paso. Si cierras la app, seguirá ahí cuando vuelvas.

## The ending

finale-title = { $won ->
    [yes] Camelot resiste
   *[no] Camelot cae
}
finale-begins = La partida terminó
finale-reason = { $ending ->
    [white-swords] La Mesa Redonda está llena, y las espadas blancas ganan por { $white } a { $black }.
    [tied-swords] La Mesa Redonda está llena, pero { $white } espadas blancas no superan a { $black } negras.
    [hidden-traitor] Los caballeros tenían espadas para ganar, hasta que el Traidor oculto volvió negras dos de ellas.
    [black-swords] Hay { $black } espadas negras en la Mesa Redonda.
    [twelve-engines] La duodécima catapulta derribó las murallas.
   *[knights-dead] No queda vivo ningún caballero Leal.
}
finale-turned = El Traidor siguió oculto y volvió negras dos espadas.
finale-winners = { $traitor ->
    [yes] { $won ->
        [yes] Ganan los caballeros Leales. { $name } era el Traidor.
       *[no] { $name } era el Traidor y gana en solitario.
    }
   *[no] { $won ->
        [yes] Todos eran Leales, y todos ganan.
       *[no] No había Traidor. Todos pierden.
    }
}
finale-swords = Espadas: { $white ->
    [one] 1 blanca
   *[other] { $white } blancas
}, { $black ->
    [one] 1 negra
   *[other] { $black } negras
}
finale-company = La compañía
finale-last-turn = Cómo terminó
finale-part = { knight-name }{ $status ->
    [dead] { " " }· murió
    [unmasked] { " " }· sin máscara
   *[active] { "" }
}
finale-deeds = Lo que { $name } ocultó
finale-no-deeds = Nada: lo hizo todo a la vista.
finale-more = { $count } más
finale-times = { $deed }{ $times ->
    [one] { "" }
   *[other] { " " }({ $times } veces)
}
finale-turn = Turno { $number }
finale-hid = Puso { $card } boca abajo.
finale-peeked = Espió el mazo y vio { $card }.
finale-buried = Con la Armadura, jugó { $kept } y mandó { $card } al fondo.
finale-on-top = Con Videncia, dejó { $card } arriba.
finale-discarded = Descartó { $card }.
finale-gave = Le dio { $card } a { $name }.
finale-withheld = Se guardó { $merlins ->
    [one] un Merlín
   *[other] { $merlins } Merlines
} cuando salió { $card }.

log-empty = Aquí se anotará todo lo que vea la mesa.
log-opening = El comienzo
log-turn = Turno { $number } · { $name }
log-cards = { $count ->
    [0] 0 cartas
    [one] una carta
   *[other] { $count } cartas
}

## The table

log-look = { $name } revisó sus secretos.
log-joined = { $name } se unió a la Mesa Redonda.
log-knighted = { $name } pasó a ser { $knight ->
    [arthur] el rey Arturo
   *[other] { knight-name }
}.
log-loyalties-known = Ya hay seis espadas: todos pueden mirar su lealtad.
log-reshuffled = { $white ->
    [no] Se barajó el mazo negro
   *[yes] { $black ->
        [no] Se barajó el mazo blanco
       *[yes] Se barajaron los dos mazos
    }
}.

## White cards

log-laid = { $name } ofreció { white-name }.
log-given = { $name } se llevó { $cards }.
log-copies = { white-name }{ $count ->
    [one] { "" }
   *[other] { "" } × { $count }
}
log-scattered = Las cartas comunes se repartieron al azar a { $names }.
log-unclaimed = No había nadie para recibir sus { $count } cartas, así que se descartaron.
log-drew = { $names } { $count ->
    [0] no { $people ->
        [one] robó
       *[other] robaron
    } cartas blancas
   *[other] { $people ->
        [one] robó
       *[other] robaron
    } { $count ->
        [one] una carta blanca
       *[other] { $count } cartas blancas
    }{ $people ->
        [one] { "" }
       *[other] { " " }por cabeza
    }
}.
log-discarded = { $names } { $people ->
    [one] descartó { log-cards }
   *[other] descartaron { log-cards } por cabeza
}.

## Evil

log-peeked = { $name } espió la primera carta del mazo negro.
log-armor = { $name } usó la Armadura para elegir entre dos cartas negras.
log-drew-black = { $name } robó { $card }.
log-drew-excalibur = { $name } robó una carta negra de Excálibur.
log-drew-special = { $name } robó { $card }: «{ $gist }»
log-drew-combat = { $name } robó una carta negra para { place-in-sentence }.
log-placed = Quedó boca arriba y vale { $value }.
log-placed-hidden = Quedó boca abajo.
log-pledged = { $name } puso { $count ->
    [one] un Merlín
   *[other] { $count } Merlines
}.
log-no-merlin = { $more ->
    [yes] { $name } no tenía otro Merlín.
   *[no] { $name } no tenía ningún Merlín que poner.
}
log-withdrew = { $name } retiró { $count ->
    [one] un Merlín
   *[other] { $count } Merlines
}.
log-pledges-short = No bastó, así que no se gastó ningún Merlín.
log-cancelled = ¡Carta de { $card } anulada por { $names } con { $excalibur ->
    [yes] Excálibur
   *[no] tres Merlines
}!
log-warrior = { $place ->
    [saxons] Los sajones
   *[picts] Los pictos
} tienen ahora { $count } de 4 guerreros.
log-mordred = Mordred se unió a { place-in-sentence }.
log-sword = La espada { $bank ->
    [midstream] volvió al centro del río
   *[other] { $steps ->
        [0] llegó a
        [one] está a 1 paso de
       *[other] está a { $steps } pasos de
    } { $bank ->
        [good] la orilla de los caballeros
       *[evil] la orilla del mal
    }
}.
log-grail = Así va la misión del Grial: blancas { $white }, negras { $black }.
log-engine-chosen = { $name } añadió una catapulta: { $total } de 12.
log-engine-late = Su misión ya acabó, así que llegó una catapulta: { $total } de 12.
log-engines = Ya hay { $total } de 12 catapultas ante Camelot.
log-life-chosen = { $name } cedió una vida y se queda con { $life }.
log-volunteered = { $name } se ofreció.
log-taunted = El Traidor le quitó una carta a { $name } y la descartó.

## Heroic actions

log-paid = { $name } pagó una vida por una segunda acción.
log-paid-life = { $name } pagó una vida por una segunda acción y se queda con { $life }.
log-moved = { $names }, rumbo a { place-in-sentence }.
log-abandoned = { $count ->
    [one] Se descartó la carta blanca de { place-in-sentence }
   *[other] Se descartaron las { $count } cartas blancas de { place-in-sentence }
}.
log-played = { $name } puso { $card ->
    [grail] una carta de Grial
   *[other] { white-name } en { place-in-sentence }
}.
log-pulled = { $name } descartó una carta para acercar Excálibur.
log-special = { $name } jugó { white-name }{ $card ->
    [clairvoyance] { " " }y reordenó las primeras cartas negras
    [convocation] { " " }y llamó a los caballeros a Camelot
   *[other] { "" }
}.
log-heroism = { $name } jugó Heroísmo en { place-in-sentence }.
log-merlin = { $name } jugó Merlín { $place ->
    [camelot] y quitó una catapulta
    [saxons] y quitó un sajón
    [picts] y quitó un picto
    [excalibur] sobre Excálibur
   *[other] y quitó una carta negra de { place-in-sentence }
}.
log-sent = { $name } envió { log-cards } a { $other }.
log-traded = { $name } intercambió una carta con { $other }.
log-healed = { $name } descartó tres cartas idénticas para curarse.
log-attacked = { $name } atacó una catapulta con { log-cards } y un total de { $total }.
log-rolled = En el dado salió un { $roll }.
log-kay = { $name } añadió { white-name }, como Sir Kay.
log-siege = { $won ->
    [yes] La catapulta cayó: { $engines ->
        [0] no queda ninguna
        [one] queda 1
       *[other] quedan { $engines }
    }.
   *[no] La catapulta resistió.
}

## Quests

log-revealed = Terminó el combate de { place-in-sentence }: blancas { $white }, negras { $black }{ $count ->
    [0] { "" }
    [one] { "" }
   *[other] { " " }({ $values })
}.
log-quest = { $winner ->
    [good] ¡Los caballeros ganaron { place-in-sentence }!
   *[evil] Los caballeros perdieron { place-in-sentence }.
} { $swords ->
    [one] Se puso una espada { log-colour }
   *[other] Se pusieron { $swords } espadas { log-colour }s
}.
log-colour = { $winner ->
    [good] blanca
   *[evil] negra
}
log-relic-won = { $name } se llevó { relic-in-sentence }.
log-relic-lost = { $relic ->
    [grail] El Santo Grial
   *[other] { $relic ->
        [excalibur] { relic-name }
       *[other] La { relic-name }
    }
} se perdió para siempre.
log-lifted = { $card ->
    [vivien] Se rompió el hechizo de Viviana.
   *[dark-forest] El Bosque Oscuro se despejó.
}

## Life and loyalty

log-life = { $name } { $gained ->
    [yes] sube a { $life ->
        [one] 1 vida
       *[other] { $life } vidas
    }.
   *[no] { $life ->
        [0] se queda sin vidas.
        [one] baja a 1 vida.
       *[other] baja a { $life } vidas.
    }
}
log-lives = Las vidas { $gained ->
    [yes] suben
   *[no] bajan
}: { $changes }.
log-life-change = { $name } a { $life }
log-rescued = ¡{ $name } bebió del Santo Grial y vuelve a tener 4 vidas!
log-died = { $name } murió.
log-accused = { $name } acusó a { $other }{ $loyalty ->
    [traitor] , ¡y acertó! Se puso una espada blanca.
   *[loyal] , que es Leal.
}
log-unmasked = ¡Cae la máscara: { $name } es el Traidor!
log-turned = { $count ->
    [one] Una espada blanca se volvió negra
   *[other] { $count } espadas blancas se volvieron negras
}.
picture-combat-card = Una carta de combate. Su fuerza puede quedar oculta.
picture-attack = Un ataque de { $total }
picture-attack-note = Debe superar al dado.
picture-knights-have = Los caballeros tienen { $total }.
picture-totals = { $white } contra { $black }
picture-quest = { $won ->
    [yes] ¡Victoria!
   *[no] Derrota
}
picture-accused = Acusación de { $name }
picture-swords = { $turned ->
    [0] Se cuentan las espadas
   *[other] ¡El Traidor ataca!
}

## Places

place-name = { $place ->
    [black-knight] Caballero Negro
    [lancelot] Lancelot
    [dragon] Dragón
    [excalibur] Excálibur
    [grail] Grial
    [saxons] Sajones
    [picts] Pictos
   *[camelot] Camelot
}
place-in-sentence = { $place ->
    [black-knight] la misión del Caballero Negro
    [lancelot] la misión de Lancelot
    [dragon] la misión del Dragón
    [excalibur] la misión de Excálibur
    [grail] la misión del Grial
    [saxons] la guerra sajona
    [picts] la guerra picta
   *[camelot] Camelot
}
glossary-place-gist = { $place ->
    [black-knight] Un caballero pone dos parejas de cartas de Lucha para superar 4 cartas negras.
    [lancelot] Un caballero pone un trío y una pareja de cartas de Lucha para superar 5 cartas negras.
    [dragon] Entre todos, pongan tres tríos de cartas de Lucha para superar 5 cartas negras.
    [excalibur] Descarten cualquier carta para acercar la espada 5 pasos, hasta la orilla de ustedes.
    [grail] Llenen las 7 casillas con cartas de Grial antes de que las llene la Desesperación.
    [saxons] Pongan Lucha 1, 2, 3, 4 y 5, en orden, antes de que desembarquen 4 sajones.
    [picts] Pongan Lucha 1, 2, 3, 4 y 5, en orden, antes de que se reúnan 4 pictos.
   *[camelot] Aquí puedes robar 2 cartas blancas o atacar una catapulta.
}
glossary-camelot =
    Con 12 catapultas se pierde la partida.{ $short ->
        [yes] { "" }
       *[no] { " " }No puedes robar aquí si tienes 12 cartas o más.
    }
    Para atacar una catapulta, descarta las cartas de Lucha que quieras y tira un dado de ocho caras. Si su total supera al dado, cae una catapulta. Si no, pierdes 1 vida. Un total de 9 siempre gana.
glossary-combat =
    Pon una carta de Lucha por acción, en cualquier orden. Cada grupo debe ser de un valor distinto.
    { $short ->
        [yes] Si se llenan antes las casillas negras, la misión se pierde. Si se llenan las blancas, se comparan los totales.
       *[no] Cuando un bando llena su última casilla, se comparan los totales, aunque los grupos estén incompletos.
    } Los caballeros necesitan un total mayor: si empatan, pierden.
glossary-excalibur = Cada carta que descartas aquí, boca abajo, acerca la espada 1 paso. Cada carta negra de Excálibur la aleja 1 paso. Empieza en el centro del río, a 5 pasos de cada orilla.
glossary-grail = Las cartas de Grial llenan la fila desde un extremo, y las de Desesperación, desde el otro. Con la fila llena, cada carta nueva se descarta junto con la más cercana del otro bando, y queda una casilla libre.
glossary-war = Pon una carta por acción; cualquier caballero presente puede poner la siguiente. Con la última carta, la guerra se gana al instante; con el cuarto guerrero, se pierde al instante.
glossary-leaving = { $solo ->
    [yes] Si te vas, las cartas que pusiste se descartan. Las negras se quedan.
   *[no] Pueden unirse todos los caballeros que quieran. { $place ->
        [excalibur] Si se van, la espada se queda donde está.
       *[other] { $short ->
            [yes] Si se va el último, las cartas blancas de aquí se descartan.
           *[no] Si se van, las cartas se quedan.
        }
    }
} { $place ->
    [lancelot] Se gane o se pierda, después da paso al Dragón.
    [dragon] Se abre cuando acaba la misión de Lancelot, y se juega una sola vez.
   *[other] { $restarts ->
        [yes] Se gane o se pierda, la misión vuelve a empezar.
       *[no] La misión se juega una sola vez.
    }
}
glossary-victory = Victoria: { $swords ->
    [one] 1 espada blanca
   *[other] { $swords } espadas blancas
}. { $solo ->
    [yes] El caballero presente gana { $life ->
        [one] 1 vida
       *[other] { $life } vidas
    } y { $cards } cartas.
   *[no] Los caballeros presentes ganan { $life ->
        [one] 1 vida
       *[other] { $life } vidas
    } cada uno y se reparten { $cards } cartas.
}{ $relic ->
    [none] { "" }
   *[other] { " " }Quien la termina se lleva { relic-in-sentence }.
}
glossary-defeat = Derrota: { $swords ->
    [one] 1 espada negra
   *[other] { $swords } espadas negras
}{ $engines ->
    [0] { "" }
   *[other] { " " }y { $engines } catapultas
}. Quien esté aquí pierde { $life ->
    [one] 1 vida
   *[other] { $life } vidas
}.{ $relic ->
    [none] { "" }
   *[other] { " " }La reliquia se pierde.
}

## White cards

white-name = { $card ->
    [fight-1] Lucha 1
    [fight-2] Lucha 2
    [fight-3] Lucha 3
    [fight-4] Lucha 4
    [fight-5] Lucha 5
    [grail] Grial
    [merlin] Merlín
    [clairvoyance] Videncia
    [convocation] Asamblea
    [fate] Destino
    [heroism] Heroísmo
    [lady-of-the-lake] Dama del Lago
    [messenger] Mensajero
    [piety] Piedad
   *[reinforcements] Refuerzos
}
glossary-white-gist = { $card ->
    [grail] Ocupa una casilla en la misión del Grial.
    [merlin] { $short ->
        [yes] Deshaz la última carta negra, si era normal.
       *[no] Quita una catapulta, un guerrero o la última carta negra normal de una misión.
    }
    [clairvoyance] Mira las 5 primeras cartas negras y ordénalas como quieras.
    [convocation] Quien quiera vuelve gratis a Camelot. Allí se reparten tantas cartas como caballeros haya.
    [fate] Cada caballero roba 1 carta. En vez de eso, el Traidor puede desenmascararse.
    [heroism] Una misión da 1 espada más: blanca si se gana, negra si se pierde.
    [lady-of-the-lake] Acerca Excálibur 1 paso. Si esa misión ya acabó, gana 2 vidas.
    [messenger] Da de 1 a 3 cartas tuyas a un caballero.
    [piety] Gana 3 vidas, o da 1 a cada uno de los demás.
    [reinforcements] Roba 4 cartas, o haz que los demás caballeros roben 1 cada uno.
   *[fight] Vale { $value } en un combate, en una guerra o contra una catapulta.
}
glossary-white = { $card ->
    [merlin] { $short ->
        [yes] Retira esa carta, su guerrero o el paso de Excálibur. Ya es tarde si la carta terminó una misión, se convirtió en catapulta o quitó una carta de Grial.
       *[no] No puede mover Excálibur ni quitar una carta especial, como Desolación.
    }
        Tres Merlines, de una o varias manos, anulan una carta negra especial cuando se roba. No gasta ninguna acción y vale en el turno de cualquiera.
    [convocation] También cuentan los caballeros que ya estaban en Camelot. Volver cuenta como abandonar tu misión.
    [fate] Si el Traidor se desenmascara, cada caballero descarta 2 cartas en vez de robar, y no se pone ninguna espada.
    [heroism] Se queda hasta que acabe esa misión, aunque todos se vayan.
    [lady-of-the-lake] Si así se gana la misión, te llevas Excálibur estés donde estés. Solo los caballeros presentes en la misión ganan vidas y cartas.
    [messenger] Van boca abajo, a cualquier distancia, y no recibes nada a cambio.
    [piety] Nunca se pasa de 6 vidas.
   *[other] { "" }
}
glossary-kind = Carta { $white ->
    [yes] blanca
   *[no] negra
} { $special ->
    [yes] especial
   *[no] normal
} · { $copies } en el mazo

## Black cards

black-name = { $card ->
    [black-knight] Caballero Negro { $value }
    [lancelot] Lancelot { $value }
    [dragon] Dragón { $value }
    [excalibur] Excálibur
    [despair] Desesperación
    [saxons] Sajones
    [picts] Pictos
    [mercenaries] Mercenarios
    [desolation] Desolación
    [dark-forest] Bosque Oscuro
    [guinevere] Ginebra
    [mists-of-avalon] Nieblas de Avalon
    [mordred] Mordred
    [vivien] Viviana
   *[morgan] Morgana
}
glossary-black-gist = { $card ->
    [black-knight] Suma { $value } al total del Caballero Negro.
    [lancelot] Suma { $value } al total de Lancelot.
    [dragon] Suma { $value } al total del Dragón.
    [excalibur] Excálibur se aleja 1 paso hacia el mal.
    [despair] Ocupa una casilla del Grial o, si están llenas, quita una carta de Grial.
    [saxons] Desembarca un sajón. Con el cuarto se pierde esa guerra.
    [picts] Llega un picto. Con el cuarto se pierde esa guerra.
    [mercenaries] Un guerrero se une a la guerra que elija quien la robó.
    [morgan-1] Un voluntario descarta 3 cartas, o cada caballero descarta 1.
    [morgan-2] Si no se anula esta carta, se roban tres más, y nada puede detenerlas.
    [morgan-3] Se añaden dos catapultas.
    [morgan-4] Cada caballero pierde 1 vida.
    [morgan-5] Un voluntario pierde 2 vidas, o cada caballero descarta 1 carta.
    [desolation] { $short ->
        [yes] Actúa como una Desesperación que un solo Merlín no puede deshacer.
       *[no] Quita una carta de Grial de la misión y además ocupa una casilla.
    }
    [dark-forest] No se pueden poner cartas de Grial hasta ganar una misión.
    [guinevere] Todos los caballeros vuelven a Camelot y el turno termina.
    [mists-of-avalon] Desde ahora, cada misión perdida da 1 espada negra más.
    [mordred] Una guerra necesita ahora otra Lucha 5 al final.
   *[vivien] No se pueden jugar Merlines hasta ganar una misión.
}
glossary-black-combat = Quien la roba la pone boca arriba o boca abajo. Si un caballero la pone boca abajo, roba 1 carta blanca.
glossary-black-two-sided = Vale { $lancelot } para Lancelot y { $dragon } para el Dragón.
glossary-black-late = Si { place-in-sentence } ya acabó, añade una catapulta en su lugar.
glossary-black = { $card ->
    [morgan-5] El voluntario necesita 2 vidas, y puede dar las últimas.
    [desolation] Una vez puesta, solo la quita una carta de Grial.
    [guinevere] Se descartan las cartas blancas de { $short ->
        [yes] toda misión que abandone un caballero
       *[no] las misiones individuales
    }. Quien la robó se queda sin acción heroica.
    [mordred] Quien la robó elige la guerra. Mordred se va cuando esta acaba.
   *[other] { "" }
}
glossary-black-special = Tres Merlines, o Excálibur, pueden anularla cuando se roba.

## Knights

knight-name = { $knight ->
    [arthur] Rey Arturo
    [galahad] Sir Galahad
    [gawain] Sir Gawain
    [kay] Sir Kay
    [palamedes] Sir Palamedes
    [percival] Sir Percival
    [tristan] Sir Tristán
   *[squire] Escudero
}
glossary-knight-gist = { $knight ->
    [arthur] Una vez por turno, puede intercambiar gratis una carta con otro caballero.
    [galahad] Una vez por turno, puede jugar gratis una carta blanca especial.
    [gawain] En Camelot roba 3 cartas, no 2.
    [kay] Puede añadir una carta de Lucha tras revelarse un combate o tirar el dado.
    [palamedes] Gana 1 vida extra por cada misión ganada con él presente.
    [percival] Puede espiar la primera carta negra antes de elegir un mal.
    [tristan] Sale gratis de Camelot.
   *[squire] No tiene poder hasta que lo armen caballero al ganar una misión.
}
glossary-knight = { $knight ->
    [arthur] Cada uno elige una carta sin que el otro la vea, y el otro no puede negarse. Hazlo antes o después de tus acciones heroicas, o entre ellas.
    [galahad] Aún debes hacer una acción heroica, que no puede ser otra carta especial.
    [kay] Debes estar en esa misión o atacando esa catapulta. La carta no necesita casilla ni grupo. Las guerras no son combates.
    [gawain] En los demás casos roba lo normal.
    [palamedes] Nunca se pasa de 6 vidas.
    [percival] Si eliges otro mal, la carta se queda arriba.
    [tristan] Aún debes hacer una acción heroica, que no puede ser otro viaje.
   *[squire] Con cada victoria, uno de los escuderos presentes pasa a ser un caballero al azar de los que no están en juego.
}

## Relics

relic-name = { $relic ->
    [excalibur] Excálibur
    [grail] Santo Grial
   *[armor] Armadura de Lancelot
}
relic-in-sentence = { $relic ->
    [excalibur] Excálibur
    [grail] el Santo Grial
   *[armor] la Armadura de Lancelot
}
glossary-relic-gist = { $relic ->
    [excalibur] Suma 1 en tus combates y ataques a catapultas. Sacrifícala para anular una carta negra.
    [grail] Una vez, devuelve a 4 vidas a un caballero que esté a 0.
   *[armor] Al robar una carta negra, miras 2 y eliges cuál se juega.
}
glossary-relic = { $relic ->
    [excalibur] Anula cualquier carta cuando se roba, en el turno de cualquiera.
    [grail] También puede salvar a su dueño, salvo que gastara su última vida en ganarlo.
   *[armor] La otra va al fondo del mazo, sin que la mesa la vea.
} No se puede ceder. Se pierde si su dueño { $relic ->
    [armor] muere, pero el Traidor desenmascarado la conserva.
   *[other] muere o queda desenmascarado.
}

## Loyalties

glossary-loyalty-name = { $loyalty ->
    [traitor] Traidor
   *[loyal] Leal
}
glossary-loyalty-gist = { $loyalty ->
    [traitor] Solo tú ganas si Camelot cae. Finge ayudar y que no te descubran.
   *[loyal] Ganas en equipo si Camelot resiste. Ayuda y vigila a los demás.
}
glossary-loyalty = Como mucho hay un Traidor, y puede que no haya ninguno. Si llega vivo y oculto al final, 2 espadas blancas se vuelven negras.

## Setting up

camelot-short = Camelot
camelot-summary = Camelot · { player-count } · { $swords ->
    [one] 1 espada
   *[other] { $swords } espadas
}
camelot-setup-title = Preparar Camelot
camelot-setup-start = Jugar con { $count } caballeros
camelot-setup-options = La partida
camelot-setup-more = Más opciones
camelot-setup-guided = Iniciación
camelot-setup-guided-note = El tablero les enseña mientras juegan la primera ronda.
camelot-setup-traitor = ¿Hay un Traidor?
camelot-setup-traitor-name = { $variant ->
    [no-traitor] Nunca
    [traitor-among-us] Probable
   *[usual] Quizá
}
camelot-setup-traitor-note = { $traitors ->
    [0] La partida para aprender: todos son Leales y no se acusa a nadie.
   *[other] La probabilidad de que haya Traidor es del { $percent } %.
}
camelot-setup-late = Conocer la lealtad tarde
camelot-setup-late-note = Con tres jugadores, cada uno mira la suya en la sexta espada. Así el inicio es más fácil.
camelot-setup-short = Reglas breves
camelot-setup-short-note = El resumen con el que aprenden muchos grupos. Difiere en nueve puntos, que verás en Ayuda.
camelot-setup-squires = Escuderos
camelot-setup-squires-note = Un reto para veteranos: el escudero no tiene poder hasta estar presente en una victoria.
camelot-setup-youngest = El más joven
camelot-setup-youngest-random = Elegir al azar
camelot-setup-youngest-note = Empieza Arturo. Si no le toca a nadie, empieza la persona más joven.
intro-title = La compañía
intro-note = Cada caballero tiene un poder que todos conocen. Empieza { $name }.
intro-begin = Repartir cartas

## Looking in private

loyalty-card-note = Que nadie más vea la pantalla.
loyalty-card-hold = Mantén para ver tu lealtad
loyalty-card-then = No pases el teléfono: ahora vienen tus cartas.
loyalty-card-advice = { $loyalty ->
    [traitor] Solo tú ganas si Camelot cae. Finge ayudar, malgasta lo que puedas y no te delates.
   *[loyal] Ganas en equipo si Camelot resiste. Ayuda, y vigila por si alguien solo lo aparenta.
}
loyalty-card-unknown = { $possible ->
    [yes] Conocerás tu lealtad con la sexta espada.
   *[no] En esta partida todos son Leales.
}
peek-title = Revisa tu lealtad
peek-hold = Mantén para ver la próxima carta
peek-black = Cartas negras que viste: { $cards }.

## Beside the board

camelot-table-log = Lo que ha pasado
camelot-table-hold = { $black ->
    [yes] Mantén para mirar en privado
   *[no] Mantén para abrir tu mano
}
play-hold = Mantén para jugar una carta
play-open = Jugar una carta
camelot-table-tips = Consejos para empezar
camelot-table-redeal-text = Esta partida termina y los mismos jugadores empiezan de cero.
go-back = Atrás
join-title = ¿Llegó alguien más?
join-note = Se sienta a la izquierda de { $name }, con un caballero nuevo y cinco cartas.
join-full = La mesa está llena.
join-seat = Sumar a { $name }
join-ask = ¿Sumar a { $name } a la mesa?
join-ask-text = Recibe un caballero hasta el final de la partida y se une entre dos turnos. No se puede deshacer.
join-waiting = { $name } se une tras este turno.
task-lay = Pon una carta en la Mesa Redonda
task-evil = Primero, elige un mal
task-heroic = { $ride ->
    [yes] Haz una acción. Para viajar, toca un lugar.
   *[no] Haz una acción.
}
task-acted = { $again ->
    [yes] Termina el turno, o paga 1 vida por otra acción.
   *[no] Termina el turno.
}
task-dying = Tienes 0 vidas. Sin el Santo Grial, mueres al acabar el turno.
task-place = Pon tu carta negra en { place-in-sentence }
task-armor = Elige una de dos cartas negras
task-discard = Descarta { $count ->
    [one] una carta
   *[other] { $count } cartas
}
task-trade = Dale una carta a { $name } y recibe otra
task-kay = { $white } contra { $die ->
    [yes] { $black } del dado
   *[no] { $black } del mal
}. { $won ->
    [yes] ¡Ganaste!
   *[no] ¿Añades una carta de Lucha?
}
window-combat = Una carta de combate para esta misión. Solo { $name } puede ver su fuerza, manteniendo su nombre.
window-note = { $merlins ->
    [yes] { $enough ->
        [yes] Ya hay bastantes Merlines. Toca un nombre para retirar uno.
       *[no] Tres Merlines la anulan. Mantén aquí tu nombre para poner uno. Si no tienes, se verá.
    }
   *[no] Excálibur puede anularla.
}
window-name = { $name }: poner un Merlín. Ya puso: { $count }
window-ask = Merlines de { $name }
window-ask-text = Solo se gastan si se juntan tres. Si no tienes, la mesa verá que lo intentaste.
window-lay = Poner un Merlín
ask-spend = { $name }, ¿qué tres Merlines se gastan?
ask-war = { $name }, elige guerra
ask-volunteer = ¿Quién { $cards ->
    [yes] descarta 3 cartas
   *[no] pierde 2 vidas
} por Morgana?
ask-volunteer-note = Si nadie lo hace, cada caballero descarta una carta.
ask-convocation = ¿Quién vuelve a Camelot?
ask-convocation-note = Luego, quienes estén en Camelot se reparten una carta por cabeza. { $short ->
    [yes] La misión que quede vacía
   *[no] La misión individual que se abandone
} pierde sus cartas blancas.
ask-taunt = { $name }, ¿a quién hostigas?
ask-taunt-note = Pierde una carta al azar.
ask-evil = { $name }, ayuda al mal
ask-rescue = { $name }, ¿usas el Grial?
ask-rescue-note = Devuelve a 4 vidas a un caballero que agoniza, y desaparece. Si no lo usas, ese caballero muere.
ask-knighting = ¿Qué escudero asciende?
ask-share = ¿Para quién es { $card }?
share-agree = { $left ->
    [0] Aceptar el reparto
   *[other] Por repartir: { $left }
}
share-refused = { $names } { $count ->
    [one] quiere
   *[other] quieren
} un reparto más justo.
ask-accuse = { $name }, ¿a quién acusas?
ride-title = { $name } → { $place }
ride-and-end = Ir y terminar turno
ride-only = Solo ir
ride-free = Ir gratis
pass-window = { $enough ->
    [yes] Gastar tres Merlines
   *[no] Dejarla pasar
}
pass-volunteer = Nadie
pass-convocation = Nadie más
pass-kay = { $won ->
    [yes] Aceptar la victoria
   *[no] No añadir carta
}
pass-rescue = Guardar Grial

## In the hand

hand-cover = Tapar mi mano
hand-empty = No tienes cartas.
hand-copies = ×{ $count }
hand-new = nueva
hand-explain = { $held ->
    [yes] Desliza el dedo hasta una carta para leerla.
   *[no] Toca una carta para leerla.
}
hand-power = Usar mi poder: es gratis
page-peeked = La próxima carta: { $card }
page-armor = ¿Qué carta juegas?
page-armor-note = La otra va al fondo del mazo, sin mostrarse.
page-place = Pon esta carta en su misión
page-place-note = Ocupa la casilla { $spot } de { $spots } del mal.
page-order = Ordena las cartas negras
page-order-note = Toca una carta para ponerla arriba.
order-place = { $number }. { $card }
page-lay = Pon una carta boca arriba
page-lay-note = Cada uno pone una y luego se las reparten. Da la que otros puedan aprovechar mejor.
page-give = Da una carta a { $name }
page-give-note = Intercambio de Arturo: después verás qué recibes.
page-received = Tienes la carta de { $name }
page-discard-note = Nadie ve lo que descartas.
page-kay = Carta extra de Kay
page-quest = ¿Qué carta?
page-camelot-note = { $engines ->
    [0] Aquí puedes jugar cartas especiales, o curarte con tres iguales.
   *[other] Las cartas de Lucha atacan una catapulta. También puedes jugar cartas especiales.
}
page-siege-note = Elige cartas de Lucha. Su total debe superar un dado de ocho caras.
page-send = Envía cartas a { $name }
page-send-note = De una a tres, boca abajo.
page-trade-with = ¿Quién recibe { $card }?
travel-note = { $lost ->
    [0] { "" }
    [one] Si te vas, se pierde la carta de esta misión.
   *[other] Si te vas, se pierden las { $lost } cartas de esta misión.
}
offer-accuse = Acusar
offer-accuse-note = Una vez por partida. Debe mostrar su lealtad.
offer-trade = Intercambiarla
offer-trade-note = Gratis: das una carta a un caballero y recibes otra.

## What a move will do

effect-late = Su misión ya acabó, así que añade una catapulta.
move-paid = { $label } (−1 vida)
move-draw-black = Robar carta negra
move-draw-black-note = { $armor ->
    [yes] Con la Armadura ves dos y juegas una.
   *[no] Casi todas dañan una misión. Algunas son peores.
}
move-engine = Añadir catapulta
move-engine-note = { $last ->
    [yes] Es la última: se pierde la partida.
   *[no] Habrá { $count }. Camelot cae con { $limit }.
}
move-life = Perder 1 vida
move-life-note = { $left ->
    [0] La última: mueres al acabar este turno.
    [one] Te quedará 1.
   *[other] Te quedarán { $left }.
}
move-peek = Espiar el mazo negro
move-face-up = Boca arriba
move-face-up-note = Todos ven su valor.
move-face-down = Boca abajo
move-face-down-note = Su valor queda en secreto{ $draws ->
    [yes] { " " }y robas una carta blanca.
   *[no] .
}
move-war-note = Guerreros: { $warriors } de { $limit }. Cartas de Lucha: { $laid }.
move-hand-size = { $count ->
    [one] Tiene 1 carta.
   *[other] Tiene { $count } cartas.
}
move-draw = Robar { $count } cartas
move-draw-note = En la Mesa Redonda.
move-fight = { $total ->
    [0] Atacar
   *[other] Atacar con { $total }
}
move-fight-note = { $odds ->
    [0] Así no puedes ganar, y perder cuesta 1 vida.
    [8] Victoria segura.
   *[other] Ganas { $odds } de cada 8 veces. Perder cuesta 1 vida.
}{ $kay ->
    [yes] { " " }Puedes añadir una carta tras la tirada.
   *[no] { "" }
}
move-play = { $discards ->
    [yes] Descartar { $card }
   *[no] Jugar { $card }
}
move-heal = Curarse: { $card } × 3
move-heal-note = { $paid ->
    [yes] Solo devuelve la vida que cuesta: sigues con { $life }.
   *[no] Las descartas sin mostrarlas y ganas 1 vida.
}
move-accuse = Acusar a { $name }
move-accuse-note = { $loyal ->
    [yes] Ya demostró ser Leal.
   *[no] { "" }
}
move-end = Fin de turno
move-sacrifice = { $name }: sacrificar Excálibur
move-rescue = Salvar a { $name }
move-rescue-early = { $owner }: salvar a { $name } con el Grial
move-withdraw = Retirarlos
move-spend = Gastar estos tres
move-order = Devolverlas
move-scatter = Repartir todas al azar
cards-lay = Poner carta
cards-give = Dar esta carta
cards-add = Añadir carta
cards-add-note = { $white } contra { $black }: { $wins ->
    [yes] ganas.
   *[no] aún pierdes.
}
cards-discard = { $count ->
    [0] Descartar
    [one] Descartar carta
   *[other] Descartar estas { $count }
}
place-needs = { $place ->
    [camelot] Roba cartas o ataca catapultas.
    [black-knight] Dos parejas de Lucha: hay { $laid } de { $spots }.
    [lancelot] Un trío y una pareja: hay { $laid } de { $spots }.
    [dragon] Tres tríos: hay { $laid } de { $spots }.
    [excalibur] Cualquier carta: { $steps ->
        [one] falta 1
       *[other] faltan { $steps }
    }.
    [grail] Cartas de Grial: hay { $laid } de { $spots }.
   *[war] Ahora toca { $card }.
}
place-company = { $needs } Con { $names }.
place-threat = { $needs } { $blows ->
    [one] Con una carta negra más
   *[other] Con { $blows } cartas negras más
} puede { $combat ->
    [yes] terminar.
   *[no] perderse.
}
play-combat = { $left ->
    [0] Así termina el combate, con un total de { $total }.
    [one] El total sube a { $total } y falta 1 carta.
   *[other] El total sube a { $total } y faltan { $left } cartas.
}
play-wins = Así ganas la misión y { $swords ->
    [one] una espada blanca.
   *[other] { $swords } espadas blancas.
}
play-excalibur = Excálibur se acerca un paso: { $left ->
    [one] falta 1
   *[other] faltan { $left }
}.
play-cancels = La fila está llena, así que quita una carta negra.
play-builds = { $left ->
    [one] Luego faltará 1.
   *[other] Luego faltarán { $left }.
}
play-builds-past-black = Cartas que faltarán: { $left }, contando { $black } para quitar cartas negras.
special-merlin = { $place ->
    [camelot] Quita una catapulta.
    [saxons] Quita un sajón.
    [picts] Quita un picto.
    [excalibur] Deshaz el último paso de Excálibur.
    [grail] Quita la última Desesperación.
   *[combat] Quita su última carta negra.
}
special-heroism = Ganarla dará { $swords } espadas. Perderla también cuesta una más.
special-fate = Todos roban una carta
special-unmask = Revelarse como Traidor
special-unmask-note = Solo puede el Traidor. Los demás descartan 2 cartas.
special-lady = Acercar Excálibur un paso
special-piety = Dar 1 vida a los demás
special-piety-note = { $count ->
    [0] Ahora nadie puede ganarla.
    [one] La gana { $names }.
   *[other] La ganan { $names }.
}
special-life = { $count ->
    [0] Jugarla sin ganar nada
    [one] Ganar 1 vida
   *[other] Ganar { $count } vidas
}
special-life-note = { $dying ->
    [yes] Con 0 vidas, solo ayuda el Santo Grial.
   *[no] El máximo es 6 vidas.
}
special-reinforcements = { $others ->
    [yes] Los demás roban una carta
   *[no] Robar 4 cartas
}
special-send = { $count ->
    [0] Enviar a { $name }
   *[other] Enviar { $count } a { $name }
}

## Asking first

danger-yes = Adelante
danger-kills = Esto deja a { $name } con 0 vidas. Solo el Santo Grial podrá evitar su muerte.
danger-may-kill = Si sale mal, esto deja a { $name } con 0 vidas.
danger-may-end = Esto podría acabar la partida.
danger-forfeits = Con 0 vidas, { $name } no recibe ninguna de las { $cards } cartas de la misión{ $relic ->
    [none] .
   *[other] , y se pierde { relic-in-sentence }.
}{ $grail ->
    [yes] { " " }Se puede usar antes el Grial.
   *[no] { "" }
}
danger-accuse = Si aciertas, ganan una espada blanca. Si no, una se vuelve negra.
danger-sacrifice = La carta negra se anula y Excálibur se pierde para siempre.
danger-unmask = Todos lo sabrán, y ya no tendrás mano, poder ni acciones heroicas.
danger-kay-loses = Sin añadir una carta, este combate se pierde. No se puede deshacer.
danger-keep-grail = Sin el Grial, nada salva a { $names }. No se puede deshacer.
undone-camelot = { $what ->
    [engine] Se deshizo la catapulta de { $name }.
    [life] Se deshizo: { $name } recupera una vida.
    [ride] Se deshizo el viaje de { $name }: { $object }.
    [end] Se deshizo el final del turno de { $name }.
    [gift] Se deshizo: { $name } devuelve { $object }.
   *[choice] Se deshizo la elección de { $name }.
}

## Why not

cannot-not-in-hand = No tienes las cartas necesarias.
cannot-card-count = { $exact ->
    [yes] Elige exactamente { $most }.
   *[no] Hacen falta de { $fewest } a { $most } cartas.
}
cannot-needs-fight = Hacen falta cartas de Lucha.
cannot-needs-grail = Esta misión pide cartas de Grial.
cannot-needs-next = En esta guerra ahora toca { $card }.
cannot-breaks-pattern = No encaja en los grupos de esta misión.
cannot-empty-hand = { $name } no tiene cartas.
cannot-occupied = Ahí está { $name }, y solo cabe uno.
cannot-power-used = Ya usaste tu poder en este turno.
cannot-same-type = Ya hiciste este tipo de acción.
cannot-no-more = No puedes hacer más acciones.
cannot-hand-full = Con 12 cartas o más no puedes robar.
cannot-no-engine = No hay catapultas que atacar.
cannot-not-in-camelot = Solo en Camelot.
cannot-not-on-quest = Viaja antes a una misión.
cannot-nothing-to-remove = Merlín no tiene nada que quitar.
cannot-vivien = Viviana impide jugar Merlín hasta ganar una misión.
cannot-dark-forest = El Bosque Oscuro impide poner cartas de Grial hasta ganar una misión.
cannot-full-life = Ya tienes el máximo de vidas.
cannot-dying = Quien agoniza no puede curarse.
cannot-not-traitor = Solo puede quien sabe que es el Traidor.
cannot-no-traitor = No hay Traidor que descubrir.
cannot-too-early = No antes de 6 catapultas o 6 espadas.
cannot-accused = Ya hiciste tu única acusación.

## Seating them

add-computer = Añadir bot
computer-names = Tuerca Tictac Remache Piñón Biela Resorte Bobina Dinamo Chispa
computer-mark = Bot
computers-only = Al menos un jugador debe ser una persona.
night-with-computers = Los bots no tienen ojos que cerrar, así que cada carta muestra a quién conoce su rol.
not-loaded = No se pudo cargar una parte de la app. La partida está guardada. Revisa la conexión e inténtalo de nuevo.
not-loaded-retry = Reintentar
solo-open = { $black ->
    [yes] Mirar
   *[no] Abrir tu mano
}

leave-title = Alguien debe irse
leave-note = Un bot puede ocupar su lugar.
leave-name = { $name } se va
leave-ask = ¿Un bot juega por { $name }?
leave-text = Se queda con todo lo que { $name } tiene y sabe. Si { $name } vuelve, el menú le devuelve el sitio.
leave-yes = Sustituir
return-title = ¿Alguien ha vuelto?
return-name = { $name } ha vuelto
return-text = { $name } recupera su sitio, con todo lo que tiene y sabe.
return-yes = Devolver el sitio
absent-title = ¿Ha vuelto { $name }?
absent-note = Un bot ha estado jugando por { $name }.
absent-no = Seguir con el bot
seat-change = { $left ->
    [yes] { $name } se fue y un bot juega en su lugar.
   *[no] { $name } ha vuelto a la mesa.
}
night-moved-to-cards = Un bot no oye al narrador: el reparto empieza de nuevo y cada carta muestra a quién conoce.

## Avalon

computer-pending = { $action ->
    [propose] { $name } lidera
    [vote] { $count ->
        [one] El bot vota
       *[other] Los bots votan
    }
    [quest] Se juegan las últimas cartas
    [shot] Un bot lleva la daga
    [recruit] Un bot intentará reclutar
    [give] { $name } debe dar un Complot
    [take] { $name } quita un Complot
    [choose] { $name } elige misión
    [wield] { $name } tiene Excálibur
    [trap] { $name } debe descartar una carta
    [check] { $name } elige a alguien para una investigación
    [watch] { $name } entrega el Farol
   *[other] Un bot está decidiendo
}
computer-go = { $action ->
    [propose] Ver la propuesta
    [shot] Que ataque
   *[other] Que elija
}
computer-offer = Un bot puede jugar «{ plot-name }»
computer-thinking = Pensando…
computer-propose-note = Si quieren, háblenlo antes.
computer-shot-note = No se ha perdido ni un voto.
solo-reveal-prompt = Las cartas están listas
solo-vote-prompt = ¿Apruebas este equipo?
fatal-vote-maybe-title = ¿Jugarse la partida aquí?
fatal-vote-maybe-text = Es la última propuesta. Si no la aprueban suficientes bots, gana el mal.
fatal-vote-maybe-yes = Votar

talk-title = Conversación
talk-heard = Lo que se dijo
talk-hint = { $open ->
    [yes] Toca aquí para preguntar, acusar o defenderte.
   *[no] Toca aquí para ver lo que se dijo.
}
talk-speaker = ¿Quién habla?
talk-subject = ¿Sobre quién?
talk-which-quest = ¿Sobre qué misión?
talk-ask-report = { $name } puede decir qué mostró { $target }:
talk-report = { $name } me mostró { $side ->
    [good] el bien
   *[evil] el mal
}.
talk-hearsay = { $by } dice que { $name } es { $side ->
    [good] del bien
   *[evil] del mal
}.
talk-changed = { $backs ->
    [yes] Cambié de idea: votaré a favor.
   *[no] Cambié de idea: votaré en contra.
}
talk-voted = { $approved ->
    [yes] Voté a favor de ese equipo.
   *[no] Voté contra ese equipo.
}
talk-percival = Soy Percival.
talk-why = ¿Por qué, { $name }?
talk-whom = ¿De quién sospechas, { $name }?
talk-no-suspect = Aún no tengo nada contra nadie.
talk-suspect = Sospecho de { $name }.
talk-quest = { $says ->
    [come] Vengan a ayudar con { place-in-sentence }.
    [finish] Puedo terminar { place-in-sentence }.
    [leave] Déjenme { place-in-sentence } a mí.
    [coming] En mi turno voy a ayudar con { place-in-sentence }.
   *[cannot] Ahora no sirvo para { place-in-sentence }.
}
strength-setting = Nivel de los bots
strength-name = { $strength ->
    [easy] Fácil
    [hard] Difícil
   *[normal] Normal
}
voice-agree = { $voice ->
    [steady] Me sirve. Sí.
    [fussy] Según mis cuentas, sí.
    [blunt] Va. Sí.
    [cheerful] ¡Me encanta! ¡Sí!
    [nervous] Eh… sí, creo.
    [grand] Tienen mi bendición.
   *[plain] Estoy a favor.
}
voice-agree-again = { $voice ->
    [steady] Me parece sensato.
    [fussy] No le hallo error.
    [blunt] Adelante, ya.
    [cheerful] ¡Cuenten conmigo!
    [nervous] Supongo que es seguro…
    [grand] Que así sea.
   *[plain] De acuerdo.
}
voice-disagree = { $voice ->
    [steady] Debo decir que no.
    [fussy] No cuadra. No.
    [blunt] Ni hablar.
    [cheerful] ¡Perdón, amigos, no!
    [nervous] Ay, no, por favor.
    [grand] No lo consentiré.
   *[plain] Estoy en contra.
}
voice-disagree-again = { $voice ->
    [steady] Esta vez no.
    [fussy] Que conste mi objeción.
    [blunt] Tonterías. No.
    [cheerful] ¡Probemos otra cosa!
    [nervous] Me da miedo. No.
    [grand] ¡Jamás, mientras viva!
   *[plain] No estoy de acuerdo.
}
voice-accuse = { $voice ->
    [steady] Tengo a { $name } en la mira.
    [fussy] Las cifras señalan a { $name }.
    [blunt] Es { $name }. Obvio.
    [cheerful] Odio decirlo, pero… ¿{ $name }?
    [nervous] { $name } me da algo de miedo.
    [grand] ¡Yo te acuso, { $name }!
   *[plain] { $name } es del mal.
}
voice-trust = { $voice ->
    [steady] { $name } parece de fiar.
    [fussy] Por ahora, { $name } cuadra.
    [blunt] { $name } está bien.
    [cheerful] ¡Me encanta { $name }!
    [nervous] Con { $name } me siento a salvo.
    [grand] Respondo por { $name }.
   *[plain] Confío en { $name }.
}
voice-deny = { $voice ->
    [steady] No fui yo, de verdad.
    [fussy] Revisen: no fui yo.
    [blunt] Yo no. Siguiente.
    [cheerful] ¿Yo? ¡Qué va!
    [nervous] ¡No fui yo, lo juro!
    [grand] ¡Por mi honor que no fui yo!
   *[plain] No fui yo.
}
voice-offer = { $voice ->
    [steady] Pueden enviarme.
    [fussy] Lo lógico es que vaya yo.
    [blunt] Ponme a mí.
    [cheerful] ¡Yo, yo, elígeme!
    [nervous] ¿Podría ir yo? Si no molesto.
    [grand] Esta misión me necesita.
   *[plain] Llévame.
}
voice-believe = { $voice ->
    [steady] Te tomo la palabra.
    [fussy] Cuadra con mis notas.
    [blunt] Me basta.
    [cheerful] ¡Ay, lo sabía!
    [nervous] Ojalá tengas razón.
    [grand] Confío en tu honor.
   *[plain] Te creo.
}
voice-doubt = { $voice ->
    [steady] No lo tengo tan claro.
    [fussy] Mis notas dicen otra cosa.
    [blunt] No me lo trago.
    [cheerful] Qué amable, pero… ¡mmm!
    [nervous] Ojalá pudiera creerlo.
    [grand] Bellas palabras, nada más.
   *[plain] Lo dudo.
}
talk-line = { $name }: «{ $words }»
talk-kept = { $name } no jugó «{ plot-name }».
talk-reason = { $fact ->
    [last] Es la última propuesta.
    [on-team] Estoy en este equipo.
    [left-out] No estoy en este equipo.
    [proven] Se basa en el equipo que cumplió la misión { $quest }.
    [clean] Nadie más del equipo ha estado en una misión fallida.
    [avoids] Deja fuera a { $name }, que estuvo en la misión { $quest }, fallida.
    [failed] { $name } estuvo en la misión { $quest }, que fracasó.
    [led] { $name } eligió al equipo que fracasó en la misión { $quest }.
    [backed] { $name } apoyó al equipo que fracasó en la misión { $quest }.
    [opposed] { $name } votó contra el equipo que fracasó en la misión { $quest }.
    [succeeded] { $name } estuvo en la misión { $quest }, que se cumplió.
    [untested] { $name } aún no ha ido a ninguna misión.
    [unmasked] { $name } es el Revelador.
    [accused-me] { $name } me llamó del mal, y no lo soy.
    [contradicted] { $name } cambió su versión.
    [doubtful-percival] Dudo que { $name } sea Percival.
    [percival] Solo { $name } dice ser Percival.
   *[pleaded] { $name } se defendió bien.
}
talk-early = { $turn ->
    [0] Todavía hay pocas pistas.
    [1] Ninguna misión nos ha dicho nada.
   *[other] Por algo hay que empezar.
}
talk-hunch = { $turn ->
    [0] Es una corazonada.
    [1] Es solo una sensación.
   *[other] No puedo demostrarlo.
}
aside-more = +{ $count }

report-title = { $name } dice a la mesa
report-side = «{ $name } me mostró ser { $side ->
    [good] del bien
   *[evil] del mal
}».
report-card = { $first ->
    [yes] «{ $name } jugó { $card }».
   *[no] «La carta de { $name } es { $card }».
}
report-nothing = «Eso me lo guardo».
report-note = { $name } podría estar mintiendo.

## Camelot

computer-task = es un bot
computers-deciding = Los bots deciden
computer-let-play = Que juegue { $name }
intent-quest = { $aim ->
    [undertake] Yo me encargo de { place-in-sentence }.
    [save] Estamos por perder { place-in-sentence }. Yo la defiendo.
    [finish] Nos falta poco para ganar { place-in-sentence }.
   *[press-on] Sigo con { place-in-sentence }.
}
intent-join = Ayudaré a { $name } con { place-in-sentence }.
intent-plain = { $aim ->
    [gather] Necesito más cartas.
    [defend] Mantendré a raya las catapultas.
    [recover] Tengo que recuperar fuerzas.
    [avoid] Mejor esto que una carta negra.
   *[spare] Pago yo, para que no paguen ustedes.
}
intent-cancel = { $lacking ->
    [0] Anulemos esta carta.
    [one] Anulemos esta carta. ¿Quién tiene un Merlín más?
   *[other] Anulemos esta carta. ¿Quién tiene { $lacking } Merlines más?
}
intent-accuse = { $grounds ->
    [hid] { $name } puso una carta boca abajo donde luego salió una fuerte.
    [accused] { $name } acusó a un caballero Leal.
    [engine] { $name } añadió una catapulta en el peor momento.
    [feeble] { $name } atacó una catapulta con muy poco para ganar.
    [hearsay] He oído dudar de { $name }.
   *[idle] { $name } lleva muchos turnos sin ayudarnos en nada.
}

## The beginners' aid

aid-setting = Ayuda a novatos
aid-setting-note = En Avalon, dice lo que demuestran las misiones, y nada más.
aid-title = Lo que se sabe
aid-nothing = Aún no hay nada seguro: el mal puede jugar Éxito.
aid-side = { $side ->
    [evil] { $count ->
        [one] { $names } es del mal.
       *[other] { $names } son del mal.
    }
   *[good] { $count ->
        [one] { $names } es del bien.
       *[other] { $names } son del bien.
    }
}
aid-at-least = { $count ->
    [one] Entre { $names } hay al menos una persona del mal.
   *[other] Entre { $names } hay al menos { $count } del mal.
}
aid-were-evil = En la misión { $quest }, antes del último cambio de los Lancelot, { $count ->
    [one] entre { $names } había al menos una persona del mal.
   *[other] entre { $names } había al menos { $count } del mal.
}

announcements-switch = { $on ->
    [yes] Silenciar al narrador
   *[no] Activar al narrador
}
sound-setting = Sonido durante la partida
sound-level = { $level ->
    [all] Todo
    [great] Grandes momentos
   *[none] Silencio
}

say-opening = Las sombras se ciernen sobre Camelot. ¿Quién les hará frente?
say-arthur = El rey Arturo, que intercambia una carta con cualquier caballero.
say-galahad = El puro Galahad juega gratis una carta especial.
say-gawain = El caballero Gawain puede robar una carta más en Camelot.
say-kay = El caballero Kay puede añadir una última carta al combate.
say-palamedes = Palamedes, que gana una vida más con cada victoria que comparte.
say-percival = Percival, que adivina la próxima carta negra.
say-tristan = Tristán, que sale gratis de Camelot.
say-squire = Un escudero, que aún debe ganarse un nombre.
say-name-arthur = El rey Arturo
say-name-galahad = El puro Galahad
say-name-gawain = El valiente Gawain
say-name-kay = El caballero Kay
say-name-palamedes = El caballero Palamedes
say-name-percival = El caballero Percival
say-name-tristan = El caballero Tristán
say-name-squire = Un joven escudero
say-rides-camelot = regresa a Camelot.
say-rides-black-knight = desafía al Caballero Negro.
say-rides-lancelot = desafía a Lancelot.
say-rides-dragon = desafía al Dragón.
say-rides-excalibur = sale en busca de Excálibur.
say-rides-grail = sale en busca del Grial.
say-rides-saxons = desafía a los sajones.
say-rides-picts = marcha contra los pictos.
say-draws = reúne fuerzas en Camelot.
say-strikes = lanza un ataque.
say-holds-line = resiste al enemigo.
say-nears-grail = queda más cerca del Santo Grial.
say-pulls = intenta alcanzar Excálibur.
say-attacks = ataca una catapulta.
say-plays-special = juega una carta especial.
say-heals = toma un descanso.
say-accuses = lanza una acusación.

say-morgan = Morgana teje su hechizo.
say-desolation = La desolación arrasa el reino.
say-dark-forest = El bosque oscuro cierra el paso.
say-guinevere = Ginebra llama a los caballeros a casa.
say-mists = La niebla se alza sobre Ávalon.
say-mordred = El ejército de Mordred va a la guerra.
say-vivien = Viviana ha hechizado a Merlín.
say-merlin-cancels = ¡Merlín rompe el hechizo!
say-excalibur-cancels = ¡Excálibur desvía el golpe!

say-black-knight-won = ¡El Caballero Negro ha sido derrotado!
say-black-knight-lost = El Caballero Negro se lleva la victoria.
say-lancelot-won = ¡Lancelot nos da su armadura!
say-lancelot-lost = Lancelot se queda con su armadura.
say-dragon-won = ¡El Dragón ha muerto!
say-dragon-lost = El Dragón incendia el reino.
say-excalibur-won = ¡Excálibur surge del lago!
say-excalibur-lost = Excálibur se hunde para siempre.
say-grail-won = ¡El Santo Grial ha sido encontrado!
say-grail-lost = El Grial se pierde para siempre.
say-saxons-won = ¡Los sajones se retiran!
say-saxons-lost = Los sajones toman la costa.
say-picts-won = ¡Los pictos huyen!
say-picts-lost = Los pictos toman el norte.

say-unmasked = ¡Traición! El Traidor queda al descubierto.
say-false-charge = Falsa acusación. Este caballero es leal.
say-death = Ha caído un caballero.
say-taunt = El Traidor se burla de los caballeros.
say-count-swords = Llegó el final. Contemos las espadas.

say-end-saved = Las sombras se disipan. ¡Camelot está a salvo!
say-end-betrayed = ¡Traición en el último momento! Ha caído Camelot.
say-end-swords = Las sombras toman la mesa. Camelot ha caído.
say-end-engines = Las murallas se derrumban. Ha caído Camelot.
say-end-dead = No queda ningún caballero leal. Camelot ha caído.

say-sound-check = ¡Amigos, presten atención! Si toda la mesa me oye, podemos empezar.
say-hold = Bajen todos el pulgar y cierren los ojos. La noche debe esperar.
say-resume = Bajen el pulgar y cierren los ojos. Repitamos esta parte.

say-dusk = Bajen todos el pulgar y cierren los ojos. Cae la noche sobre Camelot.
say-fists = Pongan un puño sobre la mesa y no se muevan.
say-dawn = Amanece en el castillo. Todos, abran los ojos, y no confíen en nadie.

say-oberon-sleeps = Oberón, tú vas por tu cuenta. Mantén los ojos cerrados.
say-mordred-hides = Mordred, ni siquiera Merlín puede verte. No levantes el pulgar.
say-sorcerer-hides = Hechicero malvado, sigue oculto. No abras los ojos ni levantes el pulgar.
say-rogue-hides = Pícaro malvado, sigue oculto. No abras los ojos ni levantes el pulgar.
say-wraith-hides = Espectro, sigue oculto. No abras los ojos ni levantes el pulgar.
say-hitberon-waits = Ahora, Hitberón, no abras los ojos y espera tu turno.
say-trickster-may = Embaucador, si eres el líder, puedes dejar el pulgar abajo.
say-trickster-chose = Embaucador, si elegiste parecer bueno, no levantes el pulgar.

say-evil-thumbs = Agentes del mal, sin abrir los ojos, levanten el pulgar.
say-other-evil-thumbs = Los demás agentes del mal, sin abrir los ojos, levanten el pulgar.
say-oberon-too = Tú también, Oberón.
say-merlin-thumb = Merlín, sin abrir los ojos, levanta el pulgar.
say-morgana-thumb = Morgana, sin abrir los ojos, levanta el pulgar.
say-morgana-too = Morgana, finge ser el mago. Levanta el pulgar tú también.
say-leader-thumb = Líder inicial, si eres del mal, levanta el pulgar.
say-troublemaker-too = Alborotador, si eres el líder, levanta el pulgar.
say-lancelot-thumb = Tú, Lancelot malvado, sin abrir los ojos, levanta el pulgar.
say-lancelot-too = Tú también, Lancelot malvado.
say-untrustworthy-thumb = Sirviente dudoso, sin abrir los ojos, levanta el pulgar.
say-assassin-thumb = Asesino, sin abrir los ojos, levanta el pulgar.
say-dagger-thumb = Si tienes la daga, sin abrir los ojos, levanta el pulgar.
say-oberon-thumb = Tú, Oberón, sin abrir los ojos, levanta el pulgar.
say-trickster-thumb = Embaucador, sin abrir los ojos, levanta el pulgar.
say-lunatic-thumb = Lunático, sin abrir los ojos, levanta el pulgar.
say-brute-thumb = Tú, Bruto, sin abrir los ojos, levanta el pulgar.
say-revealer-thumb = Revelador, sin abrir los ojos, levanta el pulgar.
say-sorcerer-thumb = Hechicero malvado, sin abrir los ojos, levanta el pulgar.
say-messenger-thumb = Mensajero malvado, sin abrir los ojos, levanta el pulgar.
say-minion-thumb = Si eres un Esbirro, sin abrir los ojos, levanta el pulgar.
say-hitberon-thumb = Ahora, Hitberón, sin abrir los ojos, levanta el pulgar.
say-hitberon-too = Eso también va por ti, Hitberón.
say-lancelots-thumbs = Tú, Lancelot bueno, y tú, Lancelot malvado, levanten un pulgar sin abrir los ojos.
say-junior-thumb = Mensajero menor, sin abrir los ojos, levanta el pulgar.

say-evil-wakes = Agentes del mal, abran los ojos y busquen a sus aliados.
say-other-evil-wakes = Los demás agentes del mal, abran los ojos y busquen a sus aliados.
say-merlin-wakes = Merlín, abre los ojos y conoce a tus enemigos.
say-percival-wakes = Percival, abre los ojos y mira bien.
say-cleric-wakes = Clérigo, abre los ojos y juzga a tu líder.
say-lancelots-wake = Lancelot bueno y Lancelot malvado, abran los ojos.
say-untrustworthy-wakes = Sirviente dudoso, abre los ojos.
say-lovers-wake = Tristán e Isolda, abran los ojos.
say-guinevere-wakes = Reina Ginebra, abre los ojos y mira bien.
say-senior-wakes = Mensajero mayor, abre los ojos y mira bien.

say-faces-1 = Deberías ver a una persona mirándote.
say-faces-2 = Deberías ver a dos personas mirándote.
say-faces-3 = Deberías ver a tres personas mirándote.
say-thumbs-1 = Deberías ver un pulgar.
say-thumbs-2 = Deberías ver dos pulgares.
say-thumbs-3 = Deberías ver tres pulgares.
say-thumbs-4 = Deberías ver cuatro pulgares.
say-thumbs-5 = Deberías ver cinco pulgares.
say-keep-looking = Si tienes los ojos abiertos, sigue mirando.

say-sleep = Ahora, ojos cerrados otra vez.
say-thumbs-down = Y bajen todos el pulgar.

## The narrator's controls

narrator-pause = Pausa
narrator-repeat = Repetir
narrator-restart = Reiniciar
narrator-stop = Detener
narrator-stopped = Toca para continuar
narrator-stopped-note = Pulgares abajo, ojos cerrados. Esta parte empezará de nuevo.
narrator-pause-length = Tiempo para mirar alrededor
narrator-seconds = { $seconds } s
narrator-ambience = Viento
narrator-ambience-note = Un sonido suave que tapa el roce de las mangas.
narrator-count-to = Cuenta en silencio hasta { $seconds }.

## Only ever said by the device's own voice, so these have no clips

device-voice-trial = Un momento, amigos.
device-voice-tap = Pulgares abajo. Sin abrir los ojos, toquen la pantalla.

## Avalon's night

night-title = Anochece
night-intro = Cuando todos conozcan su rol, el narrador les dirá cuándo cerrar los ojos y quién puede mirar.
night-choose-leader = Elijan ya al primer líder: el Clérigo lo investigará.
night-advice = { $awake ->
    [yes] Sube el volumen y deja el teléfono en el centro.
   *[no] Sube el volumen. La pantalla podría bloquearse: pon el bloqueo automático en 3 minutos o más.
}
night-checking-sound = ¿No se oye? Sube el volumen y revisa si hay auriculares conectados.
night-begin = Iniciar la noche
night-sound-check = Probar audio
night-read = Leer guion
night-options = Opciones
night-on-cards = Mejor mostrarlo en las cartas
night-listen = Escuchen al narrador
night-read-title = Lee en voz alta
night-read-note = Si también juegas, cúbrete para ver solo este texto y levanta la vista solo cuando te llamen.
night-use-voice = Usar la voz
night-silent = Sin audio
night-silent-note = { $closed ->
    [yes] El narrador se quedó sin voz. Di «pulgares abajo» antes de que alguien mire.
   *[no] No cierren los ojos: el narrador no puede hablar en este dispositivo.
}
night-english-voice = Usar la voz en inglés
night-try-again = Reintentar el audio
night-dawn = Amanece
night-dawn-note = No cuentes lo que viste. Avisa solo si el número de caras o pulgares no coincidía: en ese caso, todos reciben un rol nuevo.
night-again = Repetir noche
night-done = Empezar la primera misión

sentence-more = { $first } { $next }
whole-words = { "" }
player-count = { $count ->
    [one] 1 jugador
   *[other] { $count } jugadores
}

## Everywhere

app-name = Round Table
home = Inicio
close = Cerrar
cancel = Cancelar
continue-on = Seguir
done = Listo
undo = Deshacer
menu = Menú
help = Ayuda
export = Exportar
not-saving = No se está guardando: el almacenamiento está lleno o bloqueado. Sigan jugando, pero no cierren esta página.
invite = Pásalo a un amigo
invite-code = Código QR con la dirección de la app
invite-note = { $local ->
    [yes] Esta dirección solo funciona en este dispositivo. Abre la app con su dirección de red para pasarla.
   *[no] Apunta al código con la cámara. Tus partidas y nombres se quedan aquí.
}
invite-send = Enviar el enlace
invite-copy = Copiar el enlace
invite-copied = { $copied ->
    [yes] Copiado.
   *[no] No se pudo copiar. Mantén pulsado el enlace.
}
crash-title = Algo salió mal
crash-text = La partida se guardó en la última jugada.
crash-unsaved = El almacenamiento está lleno o bloqueado, y las últimas jugadas no se guardaron. Al recargar se vuelve a la última guardada.
crash-record = Guardar el registro para informar del fallo
crash-secrets = El registro contiene los nombres y todos los secretos de la partida. No lo abras hasta que termine.
crash-reload = Recargar y seguir

## Home

tagline = Juegos de lealtad y traición, en un teléfono
avalon = Avalon
avalon-blurb = 5 a 10 jugadores · unos 30 minutos
camelot = Sombras sobre Camelot
camelot-blurb = 3 a 7 jugadores · unos 90 minutos
which-game = Juego
resume = { $finished ->
    [yes] Ver última partida
   *[no] Retomar partida
}
saved-game = Partida guardada
narrator-only = Solo narrador
narrator-only-blurb = Para Avalon con cartas físicas
how-to-play = Cómo jugar
settings = Ajustes
about = Acerca de
offline-preparing = Guardando copia para jugar sin red…
offline-ready = Ya funciona sin red
offline-failed = No se pudo guardar la copia sin conexión.
offline-lacks-voice = Funciona sin conexión, pero sin la voz del narrador.
update-waiting = Hay una versión nueva.
update-now = Actualizar
unreadable = { $newer ->
    [yes] Hay una partida guardada con una versión más nueva. Se conserva hasta que actualices.
   *[no] Hay una partida guardada que no se puede abrir. Se conserva tal cual.
}
discard = Borrar
discard-title = ¿Borrar la partida?
discard-text = Se perderá para siempre, salvo que la hayas exportado.

## Players

players = Jugadores
players-count = Cuántos
players-names = Escribir nombres
regulars = Habituales: toca para sentar o quitar
chairs-label = Asientos, en sentido horario. Las flechas mueven a un jugador.
chair-label = Asiento { $number }: { $name }
chairs-hint = Arrastra un asiento, o toca dos para cambiarlos
chairs-swap = Toca otro para cambiar
chairs-leave = Quitar
namesake-choice = ¿Qué { $name }?
namesake-known = { $name }, de siempre
namesake-new = Alguien nuevo
arms-name = { $colour }, { $device }
arms-colour = { $colour ->
    [green] Verde
    [gold] Oro
    [purple] Morado
    [orange] Naranja
    [teal] Turquesa
    [pink] Rosa
    [blue] Azul
    [silver] Plata
    [red] Rojo
   *[black] Negro
}
arms-device = { $device ->
    [star] Estrella
    [tower] Torre
    [moon] Luna
    [chevron] Cabrio
    [tree] Árbol
    [diamond] Rombo
    [key] Llave
    [heart] Corazón
    [bolt] Rayo
    [ring] Anillo
    [waves] Olas
   *[bell] Campana
}
players-note = En orden de asiento, en sentido horario. Un asiento sin nombre es de un invitado.
default-name = Jugador { $number }
name-field = Nombre del jugador { $number }
move-up = Subir al jugador { $number }
move-down = Bajar al jugador { $number }
remove-player = Quitar al jugador { $number }
add-player = Añadir jugador
setup-option-for = { $option }: { $value }
paste-list = Pegar lista
paste-field = Nombres, uno por línea o separados por comas
paste-use = { $count ->
    [0] Usar nombres
    [one] Usar este nombre
   *[other] Usar los { $count } nombres
}
paste-replace = { $count ->
    [0] Sentar solo a estos
    [one] Sentar solo a esta persona
   *[other] Sentar solo a estos { $count }
}
paste-add = Añadir { $count } a la mesa
paste-hint = Toca lo que no sea un jugador.
paste-by-word = Cada palabra es un nombre
paste-too-many = Son { $count } nombres, muchos más de los que caben en una mesa.
name-too-long = { $length } caracteres son demasiados. El máximo es { $limit }.
name-taken = El jugador { $number } ya se llama así. Añade una inicial.
name-blocks = Corrige antes el nombre del jugador { $number }.
player-count-wrong = Este juego es para { $fewest } a { $most } jugadores, y hay { $count }.

## Settings

voting = Votación
voting-hands = A mano alzada
voting-ballot = Voto secreto
voting-note = { $secret ->
    [yes] El teléfono pasa de mano en mano en cada votación, y los votos se ven al final. Es más lento.
   *[no] Todos votan a la vez tras una cuenta regresiva, y alguien anota el resultado.
}
timer = Tiempo de debate
timer-length = { $minutes ->
    [0] No
   *[other] { $minutes } min
}
timer-left = { $minutes }:{ $tens }{ $ones }
timer-over = ¡Tiempo!

## Passing the device

pass-to = Pásalo a
tap-done = { $name }, toca Listo
tap-done-note = Luego pasa el teléfono.
hold-again = Mantén para repasar
hold-to-open = Mantén para abrir
not-me = No soy yo
opened-before = { $name }, tu pantalla ya se abrió antes. Si no fuiste tú, avisa a la mesa.
hold-longer = No levantes el dedo
hold-release = Suelta para ocultar
no-hold = Sin mantener
no-hold-title = ¿Eres { $name }?
no-hold-timed = Tu secreto se verá durante { $seconds } segundos. Tócalo para ocultarlo antes.
no-hold-open = Se abrirá tu pantalla privada. Que nadie más la vea.
no-hold-show = Mostrar
no-hold-earphones = Con lector de pantalla, ponte antes los auriculares y pide más tiempo.
no-hold-longer = Mostrar con más tiempo
hold-screen-reader = Con lector de pantalla, usa el botón siguiente.
earphones = Lo que sigue es secreto. Continúa solo con auriculares.
elsewhere-title = Partida abierta en otra pestaña
elsewhere-text = La partida avanzó allí. No se perdió nada.
elsewhere-continue = Seguir aquí
replace-title = ¿Nueva partida?
replace-text = Tienes una partida sin terminar. Si empiezas otra, se perderá para siempre.
replace-yes = Nueva partida

## About

about-unofficial-title = No oficial
about-unofficial =
    Round Table es un proyecto de aficionados, gratuito y no oficial. No tiene relación con ningún autor ni editorial, ni cuenta con su respaldo. Los nombres de los juegos y de sus personajes pertenecen a sus dueños.
    La Resistencia: Avalon es obra de Don Eskridge y lo publica Indie Boards & Cards. Sombras sobre Camelot es obra de Bruno Cathala y Serge Laget y lo publica Days of Wonder. Si un juego te gusta, compra la caja. Si en algo diferimos de su reglamento, manda el de la caja.
about-data-title = Tus datos
about-data =
    Los nombres y las partidas se quedan en este dispositivo. La app no usa cuentas ni envía nada a ninguna parte.
    Las partidas guardadas no están cifradas: alguien podría leer los roles con las herramientas de desarrollo del navegador.
    Para jugar donde no hay señal, añade la app a tu pantalla de inicio. En un iPhone, toca Compartir y luego Añadir a pantalla de inicio (o Agregar a Inicio), y ábrela una vez con conexión. Safari borra los datos de un sitio tras siete días sin uso, pero no si está instalado.
about-credits-title = Créditos
about-credits =
    Iconos de { $authors }, tomados de game-icons.net, con licencia CC BY 3.0. Los simplificamos y les cambiamos el color.
    Los títulos usan la tipografía Cinzel, de Natanael Gama y los autores del proyecto Cinzel, con licencia SIL Open Font License.
    Las voces del narrador en inglés, español, portugués y chino son sintéticas, creadas con Kokoro-82M, de hexgrad, con licencia Apache 2.0. En tailandés usa la voz del teléfono.
    Las traducciones del inglés son obra de un modelo de lenguaje, y ningún hablante nativo las ha revisado.
    Los porcentajes de victoria y los pesos con que se estiman los roles proceden de partidas jugadas en avalongame.online y publicadas como WhoaWhoa/avalonlogs.
about-notices = Licencias de las bibliotecas
about-version = Versión { $version }. Código abierto con licencia MIT o Apache 2.0.

## At the table

skip = Omitir
rematch = Revancha
rematch-title = ¿Jugar la revancha?
rematch-text = { $kept ->
    [yes] Los mismos jugadores empiezan otra partida. Esta queda en el Historial.
   *[no] Los mismos jugadores empiezan otra partida.
}
unkept-title = Esta partida no está en el Historial
unkept = El almacenamiento está lleno o bloqueado, y esta partida no se pudo guardar en el Historial. Expórtala ahora, o se perderá al empezar otra.
change-setup = Reconfigurar
export-game = Exportar partida
refusal-other = Ahora no se puede hacer eso.
countdown = { $left ->
    [0] ¡Ya!
    [4] Listos
   *[other] { $left }
}
side-name = { $side ->
    [good] Bien
   *[evil] Mal
}
side-wins = { $side ->
    [good] Gana el bien
   *[evil] Gana el mal
}

## Language and start-up

language-name = Español
language-title = Idioma
language-failed = No se pudo cargar ese idioma. Revisa la conexión e inténtalo de nuevo.
english-voice = Narrador en inglés
english-voice-note = La voz habla en inglés, sea cual sea el idioma de la pantalla.
start-loading = Encendiendo las velas…
start-failed = No se pudo cargar Round Table. Revisa la conexión y recarga la página.
start-too-old = Este navegador es demasiado antiguo para Round Table. Actualízalo, o usa Safari 16.4, Chrome 105, Firefox 121 o posteriores.

## The history's lists

history = Historial
history-story = La crónica de la partida
history-back = Volver
history-show = Mostrar
history-earlier = Antes
history-later = Después
history-percent = { $percent }%
history-games = Partidas · { $count }
history-players = Jugadores · { $count }
history-empty-title = Aún no hay crónicas
history-empty = Cada partida que terminen se guarda aquí, con su crónica y su repetición. Para traer partidas de otro teléfono, expórtalas allí e importa el archivo.
history-undated = Sin fecha
history-more = Ver más ({ $count })
history-result = { $game ->
    [camelot] { $side ->
        [good] Camelot resiste
       *[evil] Camelot cae
    }
   *[avalon] { side-wins }
}
history-ending = { $ending ->
    [three-quests] Avalon · tres misiones cumplidas
    [merlin-survived] Avalon · Merlín sobrevivió
    [merlin-assassinated] Avalon · hallaron a Merlín
    [lovers-survived] Avalon · los amantes viven
    [lovers-assassinated] Avalon · hallaron a los amantes
    [three-fails] Avalon · tres misiones fallidas
    [five-rejections] Avalon · cinco rechazos
    [white-swords] Más espadas blancas
    [tied-swords] Empate de espadas
    [hidden-traitor] El Traidor siguió oculto
    [black-swords] Demasiadas espadas negras
    [twelve-engines] Doce catapultas
    [messengers-survived] Avalon · los Mensajeros sobrevivieron
    [messengers-assassinated] Avalon · descubrieron a los Mensajeros
    [guinevere-survived] Avalon · Ginebra sobrevivió
    [guinevere-assassinated] Avalon · descubrieron a Ginebra
    [good-rogue] Avalon · tres misiones cumplidas
    [evil-rogue] Avalon · tres misiones fallidas
   *[knights-dead] No sobrevivió ningún Leal
}
history-count = { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}
history-delete = Borrar
history-delete-one = Borrar esta partida
history-delete-all = Borrar todas las partidas
history-delete-title = { $count ->
    [one] ¿Borrar esta partida?
   *[other] ¿Borrar las { $count } partidas?
}
history-delete-text = { $count ->
    [one] También sale de las fichas de los jugadores, y se pierde para siempre si no la has exportado.
   *[other] También se borran las fichas de los jugadores. Todo se pierde para siempre si no lo has exportado.
}
history-deleted = Borraste { history-count }.
history-unavailable = El almacenamiento está lleno o bloqueado, así que no se cambió nada.
history-waiting = El almacenamiento está lleno o bloqueado, y falta archivar { history-count }. Exporta todo por si acaso.
history-lost = Ahora no se puede leer el historial. Recarga para intentarlo de nuevo. Si no funciona, el almacenamiento está bloqueado, o lo cambió una versión más reciente.
history-reload = Recargar
history-unreadable-title = Partida ilegible
history-unreadable-note = Puedes exportarla o borrarla.
history-gone = Esa partida ya no está guardada aquí.
history-unreadable = Esta versión no puede abrir esa partida. Se conserva tal cual y se incluye al exportar.

## Players' records

history-record = Ficha
history-person = { $computer ->
    [yes] { $name } (bot)
   *[no] { $name }
}
history-score = Ganó { $won } de { $played }
history-form = { $count ->
    [one] Última partida
   *[other] Últimas { $count }, de antigua a reciente
}
history-won = { $won ->
    [yes] Ganó
   *[no] Perdió
}
history-side = { $camelot ->
    [yes] { $side ->
        [good] Leal
       *[evil] Traidor
    }
   *[no] { side-name }
}
history-rename = Editar
history-name-field = Nombre
history-name-blank = Escribe un nombre.
history-name-met = { $name } jugó en la misma partida, así que es otra persona. Añade una inicial.
who-gone = Eso ya no encaja con el historial. No se cambió nada.
who-seated = { $name } ya tiene otro asiento en esta partida.
who-rename = { $name } ahora se llama { $new }.
who-join = { $same ->
    [yes] Quienes se llaman { $name } son una sola persona.
   *[no] { $name } y { $other } son una sola persona.
}
who-part = { $name } y { $other } son dos personas.
who-seat = { $name } jugó como { $seat }.
who-forget = { $name } ya no está entre los habituales.
who-join-with = Unir con { $name }
who-joined = Incluye { $count ->
    [one] 1 partida
   *[other] { $count } partidas
} { $computer ->
    [yes] de un bot como
   *[no] como
} { $name }.
who-part-button = Separarlos
who-unplayed = Aún no ha terminado ninguna partida.
who-forget-button = Olvidar a esta persona
who-changed = { $count ->
    [one] Se hizo 1 cambio en los jugadores.
   *[other] Se hicieron { $count } cambios en los jugadores.
}
who-undone = Los jugadores quedan como estaban.
who-title = ¿Quién es quién?
who-note = El archivo sugiere esto sobre tus jugadores. Desactiva lo que no sea cierto.
who-sketch = { $name }: { $count ->
    [one] 1 partida
   *[other] { $count } partidas
}; la última, { $day }.
who-decline = No cambiar a nadie
who-accept = Así es
arms-title = Escudo
history-sort = Ordenar por
history-order = { $by ->
    [games] Más partidas
    [wins] Mejor marca
   *[name] Por nombre
}
record-rival = { $partner ->
    [yes] Mejor pareja: { $name }
   *[no] Némesis: { $name }
}
record-rival-note = { $partner ->
    [yes] Ganaron { $won } de { $played } en el mismo bando
   *[no] Perdió { $won } de { $played } en su contra
}
seats-title = Quién jugó
seats-note = Toca un asiento para nombrar a un invitado, o si era otra persona.
seats-name = { $guest ->
    [yes] { $name } (invitado)
   *[no] { $name }
}
seats-ask = ¿Quién jugó como { $name }?
seats-field = Su nombre
evening-title = { $count ->
    [one] La velada: 1 partida
   *[other] La velada: { $count } partidas
}
evening-leaders = { $count ->
    [one] { $names } lleva la corona.
   *[other] { $names } comparten la corona.
}
evening-level = { $count ->
    [one] Jueguen otra para ver quién se lleva la corona.
   *[other] Aún nadie lleva la corona.
}
evening-guests = Solo quien tiene nombre entra en la clasificación. Nombra los asientos en la historia de la partida.
award-title = { $kind ->
    [hidden] Mejor disfraz
    [votes] Votos más certeros
    [assassin] Ojo de Asesino
   *[grail] Paladín del Grial
}
award-note = { $kind ->
    [hidden] Era del mal, y solo lo parecía un { $count } %. Es una estimación.
    [votes] Acertó en { $count } de { $of } votaciones divididas.
    [assassin] Aciertos en el último intento: { $count } de { $of }.
   *[grail] Cartas de Grial jugadas: { $count }.
}
share-game = Compartir partida
share-evening = Compartir velada
share-done = La imagen se compartió, o está en tus descargas.
history-name-note = { $joins ->
    [yes] Alguien ya tiene este nombre. Únelos si son una persona, o guarda para mantenerlos aparte.
   *[no] Para unir este historial a otro, escribe el nombre de esa persona.
}
history-name-save = Guardar

## Files

history-import = Importar
history-export-all = Exportar todo
export-preparing = Preparando el archivo…
export-done = Exportaste { history-count }.
export-partial = Exportaste { history-count }, pero { $missing ->
    [one] 1 no se pudo leer
   *[other] { $missing } no se pudieron leer
}.
export-unreadable = { $count ->
    [one] Esta versión no puede leer 1 de ellas, que va en el archivo tal como se guardó.
   *[other] Esta versión no puede leer { $count } de ellas, que van en el archivo tal como se guardaron.
}
export-held-only = El resto del historial no se pudo leer y no está en el archivo.
export-nothing = No hay ninguna partida que exportar.
export-saved = Archivo exportado.
export-ready = El archivo está listo. Guardarlo
export-failed = Este navegador no permitió guardar el archivo.
import-progress = Revisando el archivo: { $percent } %
import-done = { $added ->
    [0] Nada nuevo.
    [one] Se añadió 1 partida.
   *[other] Se añadieron { $added } partidas.
}{ $known ->
    [0] { "" }
    [one] { " " }1 partida ya estaba aquí.
   *[other] { " " }{ $known } partidas ya estaban aquí.
}
import-refused = { $cause } No se importó nada.
import-unreadable = No se pudo abrir el archivo.
import-too-large = El archivo ocupa { $size } MB, y el máximo es { $limit } MB.
import-empty = El archivo no contiene partidas.
import-foreign = No es un archivo de partidas de Round Table.
import-stopped = El almacenamiento está lleno o bloqueado, así que la importación se detuvo tras { history-count }.
import-skipped = { $count ->
    [one] Se omitió 1 parte del archivo:
   *[other] Se omitieron { $count } partes del archivo:
}
import-unlisted = Y { $count } más.
import-line = Línea { $line }: { $cause }
import-no-game = Esto no es una partida.
import-encoding = El texto no está en UTF-8. Guarda el archivo como UTF-8.
import-truncated = La partida está incompleta. Cópiala o expórtala de nuevo.
import-broken = La partida está dañada en la línea { $line }.
import-long-game = La partida ocupa más de { $limit } MB.
import-deep-game = La partida tiene más de { $limit } niveles de anidación.
import-newer = La partida es de una versión más reciente. Actualiza antes la app.
import-unfinished = La partida está sin terminar, y el historial solo guarda las terminadas.
import-bad-date = «{ $date }» no es una fecha como 2026-03-06, así que la partida queda sin fecha.
import-long-name = Un nombre tiene más de { $limit } caracteres, y solo se muestra su inicio.
import-invalid = No se puede leer la partida ({ $cause }).

## The replay

replay-open = Ver jugada a jugada
replay-as-seen = Lo que vio la mesa
replay-revealed = Todo a la vista
replay-slider = Jugada
replay-position = { $number } de { $count }
replay-dealt = Se reparten los roles
replay-first-leader = { $name } lidera primero.
replay-proposes = { $name } propone un equipo
replay-verdict = { $approved ->
    [yes] Aprobado, { $tally }
   *[no] Rechazado, { $tally }
}
replay-outvoted = { $count ->
    [0] Hubo unanimidad.
   *[other] { $approved ->
        [yes] En contra: { $names }.
       *[no] A favor: { $names }.
    }
}
replay-played = { card-name }: { $names }.
replay-role = { $name }: { role-name }, { side-name }
replay-cards-dealt = Se reparten los caballeros y las cartas.
replay-hands = Lealtades, manos y cartas boca abajo
replay-cards = { $deed ->
    [saw] { $name } vio { $cards }.
    [laid] { $name } puso boca abajo { $cards }.
    [lost] { $name } entregó { $cards }.
   *[got] { $name } recibió { $cards }.
}

## Avalon's story

review-slider = Momento de la partida
review-watch = Ver este momento
review-suspicion = Quién parecía del mal
review-suspicion-note = Estimado tras cada votación y misión, con lo que vio toda la mesa. Desliza el dedo por el gráfico.
review-key-quest = { $succeeded ->
    [yes] Misión cumplida
   *[no] Misión fallida
}
review-start = Nadie ha hecho nada todavía.
review-vote = Misión { $number }, equipo { $attempt }: { $approved ->
    [yes] aprobado
   *[no] rechazado
}
review-team = { $name } propuso a { $names }.
review-went = Fueron { $names }.
review-touched = { $flipped ->
    [yes] Excálibur invirtió la carta de { $name }.
   *[no] Se descartó la carta de { $name }.
}
review-counted = { $fails ->
    [0] No quedó ningún Fracaso.
    [one] Quedó 1 Fracaso.
   *[other] Quedaron { $fails } Fracasos.
}
review-turning-vote = { $name } { $member ->
    [yes] iba en él
   *[no] no iba en él
} y votó { $approved ->
    [yes] a favor
   *[no] en contra
}.
review-quest = Misión { $number } { $succeeded ->
    [yes] cumplida
   *[no] fallida
}
review-findings = Para el debate
review-estimates = Son estimaciones a partir de los equipos, los votos y las cartas. No saben nada de lo que se dijo.
review-turning = Momento decisivo
review-turning-text = { $truth ->
    [yes] Este fue quizá el momento que más reveló a la mesa.
   *[no] Este fue quizá el momento que más engañó a la mesa.
} La sospecha sobre { $name } { $rose ->
    [yes] subió
   *[no] bajó
} de cerca del { $before } % al { $after } %.
review-merlin = Quién delató a Merlín
review-merlin-nearly = Quién casi delata a Merlín
review-merlin-own = Probablemente, sus propios votos. Para el mal, quien más parecía Merlín era { $merlin }, con cerca del { $percent } %.
review-merlin-other = Probablemente { $name }, cuyos votos dieron la pista. Para el mal, quien más parecía Merlín era { $merlin }, con cerca del { $percent } %.
review-merlin-plain = Ningún voto destacó. Aun así, para el mal quien más parecía Merlín era { $merlin }, con cerca del { $percent } %.
review-merlin-hidden = Probablemente nadie. Para el mal, quien más parecía Merlín era { $name }, con cerca del { $decoy } %. { $merlin }, que sí lo era, rondaba el { $percent } %.
review-tell = { $name } votó { $approved ->
    [yes] a favor
   *[no] en contra
} del equipo de { $leader }{ $count ->
    [0] , que era todo del bien.
    [one] , en el que { $evil } era del mal.
   *[other] , en el que { $evil } eran del mal.
}
review-hid = Quién se ocultó mejor
review-hid-text = { $fooled ->
    [yes] { $name } era del mal, pero al final la sospecha solo rondaba el { $percent } %.
   *[no] Nadie se ocultó mucho tiempo. Incluso { $name }, quien menos sospechas levantó en el mal, acabó cerca del { $percent } %.
}
review-wronged = Sospecha injusta
review-wronged-text = { $name } era del bien, pero al final la sospecha rondaba el { $percent } %.
review-cards = Quién jugó qué
review-votes = Todos los votos

## Camelot's story

review-fortunes = La suerte de Camelot
argument-turning = { $won ->
    [yes] Ningún turno antes del último hizo más por Camelot que este.
   *[no] Ningún turno antes del último dañó más a Camelot que este.
}
argument-standing = Después: espadas blancas, { $white }; negras, { $black }; catapultas, { $engines }.
argument-traitor-title = El Traidor
argument-no-traitor = No lo hubo. Todo sospechoso era Leal.
argument-traitor = { $turn ->
    [0] Era { $name }, y nadie lo descubrió.
   *[other] Era { $name }, y se supo en el turno { $turn }.
}
argument-deeds = { $count ->
    [0] A escondidas no hizo nada que un Leal no pudiera haber hecho.
    [one] A escondidas hizo una cosa que un Leal difícilmente haría.
   *[other] A escondidas hizo { $count } cosas que un Leal difícilmente haría.
}
review-fortunes-note = Al final de cada turno. Desliza el dedo por el gráfico.
review-white = Espadas blancas
review-black = Espadas negras
review-engines = Catapultas
review-limit = Con { $limit } se pierde
review-key-traitor = { $kind ->
    [telling] Probable sabotaje
    [unmasking] Desenmascarado
   *[deed] Jugada secreta del Traidor
}
review-deed = { $name }, a escondidas: { $deed }
review-unmasked = Desenmascararon a { $name }.

## Installing on an iPhone or iPad

install-hint = { $played ->
    [yes] Instálala y no pierdas partidas
   *[no] Instálala antes de jugar
}
install-hint-note = Safari borra un sitio y sus partidas tras siete días sin visitas.
install-dismiss = Ahora no
install-title = Instalar la app
install-why = En un iPhone o iPad, el navegador borra un sitio que no se usa en siete días: sus partidas, su historial y su copia sin red. Una app en la pantalla de inicio se conserva.
install-steps =
    Toca Compartir, el cuadrado con una flecha. Puede estar bajo el botón •••.
    Baja, toca Añadir a pantalla de inicio y luego Añadir. Si no aparece, abre esta página en Safari.
    Abre Round Table desde la pantalla de inicio con conexión y espera a ver «Ya funciona sin red».
install-moving = La app instalada empieza vacía. Para llevar las partidas terminadas, expórtalas aquí desde Historial e impórtalas allí.
install-later = Estos pasos están también en Ajustes.
start-no-wasm = Round Table necesita WebAssembly, que está desactivado en este navegador. En un iPhone con modo de aislamiento, excluye este sitio en los ajustes del sitio web.

## Avalon by day: teams

say-quest-1 = La primera misión.
say-quest-2 = La segunda misión.
say-quest-3 = La tercera misión.
say-quest-4 = La cuarta misión.
say-quest-5 = Llega la quinta misión.
say-team-2 = Deben ir dos personas.
say-team-3 = Elige a tres personas.
say-team-4 = Elige a cuatro personas.
say-team-5 = Elige a cinco personas.
say-team-6 = Elige a seis personas.
say-two-fails = La cuarta misión solo se pierde con dos fracasos.
say-next-leader-1 = La corona cambia de manos.
say-next-leader-2 = La corona cambia de manos.
say-fifth-team = ¡Cuidado! Este es el quinto equipo.
say-five-lose-game = Si se rechazan cinco equipos seguidos, gana el mal.
say-five-lose-quest = Si se rechazan cinco equipos seguidos, la misión fracasa.
say-fifth-goes = El quinto equipo sale sin votación.

## Avalon by day: votes

say-talk = Ya hay equipo. Es hora de hablar.
say-ballot = Ahora, voten en secreto.
say-count-ready = Todos listos para votar.
say-count-3 = ¡Tres!
say-count-2 = Dos.
say-count-1 = Queda uno.
say-count-0 = ¡Ya!
say-approved-1 = El equipo queda aprobado.
say-approved-2 = ¡Aprobado! El equipo se pone en marcha.
say-approved-3 = La mesa dice que sí.
say-rejected-1 = El equipo queda rechazado.
say-rejected-2 = ¡Rechazado! Ese equipo se queda en casa.
say-rejected-3 = La mesa dice que no.
say-tied = Hay empate, y el equipo queda rechazado.
say-time-up = Se acabó el tiempo.

## Avalon by day: quests

say-cards-in-1 = Ya están las cartas. Que todos las vean.
say-cards-in-2 = El equipo está de regreso. Miren todos.
say-succeeded-1 = ¡Misión cumplida!
say-succeeded-2 = ¡Éxito! El castillo está de fiesta.
say-succeeded-3 = ¡Buenas noticias! La misión es un éxito.
say-failed-1 = La misión fracasó.
say-failed-2 = ¡Qué desastre! La misión está perdida.
say-failed-3 = Malas noticias. La misión es un fracaso.

## Avalon by day: modules. A line that ends in -rule is said when the module is first used

say-lady = Aparece la Dama del Lago.
say-lady-rule = Quien la tiene descubre en secreto el bando de alguien, y puede mentir.
say-arm = Líder, entrega la espada a alguien del equipo.
say-arm-rule = Con ella se puede invertir una carta de misión.
say-wield = Es el momento de decidir si se usa la espada.
say-wielded = La espada golpea, y una carta cambia.
say-sheathed = La espada no se usa.
say-target = El líder elige una misión.
say-target-rule = El orden es libre, pero la quinta exige dos éxitos.
say-trap = Líder, descarta una carta.
say-trap-rule = Solo tú la verás, y no contará.
say-watch = Ahora hay que entregar el Farol a alguien del equipo.
say-watch-rule = Esa persona no puede jugar una carta de Pícaro.
say-good-backup = Llegan refuerzos y quitan un Fracaso.
say-evil-backup = Llegan refuerzos del mal y suman un Fracaso.
say-plots = Líder, reparte las cartas de complot.
say-plots-rule = Cada una tiene un poder, que explica la pantalla.
say-plot-offer = Ahora se puede jugar una carta de complot.
say-plot-played = Se juega una carta de complot.
say-king-returns = ¡Regresa el rey! Ese equipo no saldrá.
say-face-up = Una carta se muestra a todos.
say-switch = ¡Los dos caballeros cambian de bando!
say-no-switch = Ningún Lancelot cambia de bando.
say-revealer = ¡Alguien del mal queda al descubierto!

## Avalon by day: the end

say-last-chance = El bien tiene tres misiones, pero al mal le queda una oportunidad.
say-name-servant = ¿Quién es el Sirviente dudoso?
say-recruited = El Sirviente se une al mal y toma la daga.
say-not-recruited = No es esa persona.
say-assassin = Asesino, toma tu daga.
say-name-merlin = ¿Quién es Merlín?
say-name-lovers = ¿Quiénes son los amantes?
say-name-messengers = ¿Quiénes son los dos Mensajeros buenos?
say-name-guinevere = ¿Quién es la reina Ginebra?
say-strike = El mal ha elegido.
say-hit = ¡Sí, es Merlín!
say-miss = No es Merlín.
say-real-merlin = Aquí está el verdadero Merlín.
say-masks-off = Y ahora caen todas las máscaras.
say-good-wins = ¡Gana el bien! El reino está a salvo.
say-evil-wins = Gana el mal. La oscuridad cubre el reino.
say-rogue-wins = ¡El Pícaro gana en solitario!

## Avalon's lesson

say-teach-sides = Cada persona recibe una carta secreta, del bien o del mal.
say-teach-evil-2 = Hay dos personas del mal.
say-teach-evil-3 = Tres personas son del mal.
say-teach-evil-4 = Cuatro personas son del mal.
say-teach-knowing = Los del mal se conocen. Los del bien tienen que adivinar.
say-teach-good-goal = Hay cinco misiones. El bien gana si cumple tres.
say-teach-evil-goal = Si fracasan tres, gana el mal.
say-teach-leader = El líder lleva la corona y elige un equipo para la misión.
say-teach-sizes = Los números de arriba dicen cuántas personas van.
say-teach-vote = Todos votan. El equipo solo sale si lo aprueba más de la mitad.
say-teach-doubt = Voten en contra si sospechan de alguien del equipo.
say-teach-crown = En caso contrario, la siguiente persona lidera y elige de nuevo.
say-teach-cards = En la misión, cada miembro juega una carta secreta.
say-teach-choice = El bien siempre juega éxito. El mal puede jugar éxito o fracaso.
say-teach-one-fail = Las cartas se mezclan. Un solo fracaso arruina la misión.
say-teach-merlin = Merlín es del bien y sabe quién es del mal. Pero debe ocultarse.
say-teach-shot = Tras tres éxitos, el mal todavía gana si adivina quién es Merlín.
say-teach-lovers = Dos personas del bien son amantes. Si el mal las descubre al final, gana.
say-teach-percival = Percival juega con el bien, y puede ver a Merlín.
say-teach-morgana = Morgana es del mal, y ante él parece Merlín.
say-teach-mordred = Mordred juega con el mal, pero Merlín no puede verlo.
say-teach-oberon = Oberón sirve al mal, pero no conoce a los suyos.
say-teach-guinevere = El mal también gana si descubre a la reina Ginebra.
say-teach-messengers = Los mensajes pueden cambiar la quinta misión. El mal puede buscar a los dos Mensajeros buenos.
say-teach-rogue = Si la carta de un Pícaro decide la partida, y ya ayudó antes, gana en solitario.
say-teach-anonymous = En esta partida los votos son secretos. Solo verán los totales.
say-teach-hidden = Nada queda escrito, así que usen la memoria.
say-teach-others = Estas cartas cambian las reglas. Toca una para leer cómo.
say-teach-talk = Digan lo que quieran, verdad o mentira. Nunca muestren su carta.
say-teach-try-vote = Probemos a votar. Pulgar arriba es sí, y abajo es no.
say-teach-thumbs = Toca a quien tenga el pulgar abajo. Luego toca el resultado.
say-teach-try-card = Ahora, una carta de misión. Imagina que eres del mal, y elige.

## Check this device

check-title = Comprobar este dispositivo
check-name = { $trial ->
    [sound] Sonido
    [screen] Pantalla
    [storage] Almacenamiento
    [offline] Copia sin conexión
   *[sharing] Compartir
}
check-sound = { $found ->
    [untried] Sube el volumen y toca el botón.
    [asking] ¿Oíste al narrador?
    [unheard] Sube el volumen multimedia, quita el modo silencio y desconecta auriculares o altavoces Bluetooth. Luego prueba otra vez.
    [mute] El narrador no tiene voz aquí. Conéctate una vez o elige el narrador en inglés en Ajustes.
   *[good] Se oye al narrador.
}
check-heard = { $heard ->
    [yes] Lo oí
   *[no] No oí nada
}
check-screen = { $found ->
    [untried] Probando…
    [refused] La pantalla puede bloquearse durante la partida. Quita el ahorro de batería o pon el bloqueo automático en cinco minutos o más.
   *[good] La pantalla sigue encendida durante la partida.
}
check-storage = { $found ->
    [untried] Probando…
    [blocked] Pueden perderse partidas. Sal de la navegación privada, permite los datos de este sitio o libera espacio.
    [no-history] Las partidas se guardan, pero el Historial no. Sal de la navegación privada o libera espacio.
    [expires] Las partidas se guardan, pero este navegador las borra tras siete días sin visitas. Agrega la app a la pantalla de inicio.
    [evictable] Las partidas se guardan. El navegador puede borrarlas si falta espacio: exporta el Historial de vez en cuando.
   *[good] Las partidas se guardan, y el navegador ha prometido conservarlas.
}
check-offline = { $found ->
    [untried] Se está guardando la copia. Deja esta página abierta.
    [unavailable] Aquí la app necesita conexión. Ábrela en una dirección https, fuera de la navegación privada.
    [failed] No se pudo guardar la copia. Revisa la conexión y el espacio libre, y reinténtalo en la pantalla inicial.
    [voiceless] La app funciona sin conexión, pero falta la voz del narrador. Conéctate y reinténtalo en la pantalla inicial.
   *[good] La app funciona sin señal.
}
check-sharing = { $found ->
    [untried] Toca el botón. No hace falta enviar nada.
    [absent] Este navegador no tiene menú de compartir, así que las imágenes y los archivos se descargan.
    [refused] El menú de compartir no se abrió. Abre la app en su propia pestaña, no dentro de otra página o app.
   *[good] Se pueden compartir imágenes y enlaces.
}
check-share = Probar a compartir
check-report = Informe
check-report-note = Si algo falla, envía esto con tu aviso. No contiene nombres ni partidas.
check-copy = Copiar el informe
check-copied = { $copied ->
    [yes] Copiado.
   *[no] No se pudo copiar. Mantén pulsado el informe.
}

# What a value shows in a cell.

## How a game stands

result-score = { $points } för { $name }
result-due-roll = { $name } ska slå tärningen.
result-due-choose = { $name } ska välja väder.
result-due-weather = { $name } kan använda { the-weather } eller avstå.
result-due-skip = Vädret går inte att använda just nu, så { $name } får avstå.
result-due-place = { $name } ska lägga ut en bricka på en av de numrerade platserna.
result-due-act = { $name } { $count ->
    [0] har gjort sina handlingar och kan avsluta turen.
   *[other] { $optional ->
        [yes] kan avsluta turen, men har
       *[no] har
    } { number } { $count ->
        [1] handling
       *[other] handlingar
    } kvar.
}
result-drawn = Att välja på: { $plots }.
result-secret = { $name } spelas av datorn, som inte visar vad den har på handen.

## Rulings and hints

result-allowed = { Who } får { $move }
result-refused = { Who } får inte { $move }
result-supposed = Så skulle det gå. Draget är inte gjort.
result-unrolled = Vilket väder det blir syns först när tärningen är slagen.
result-hint = Tips för resten av turen

error-result-no-move = Ange draget som ska bedömas, till exempel judge("pandan A").
error-result-unforeseeable = Det går inte att säga på förhand, eftersom det beror på { $cause ->
    [roll] vad tärningen visar
    [draw] vilka brickor som dras
   *[card] kort som du inte har sett
}. Gör först dragen dit med after(…).

## Cards

result-hand = { $count ->
    [0] { $name } har inga kort på handen
   *[other] { names } kort
}
result-card-worth = Ett { deck } som ger { $points } poäng.
result-wants-sections = Kortet kräver { $sections } skott på ditt spelark.
result-wants-stalk = Kortet kräver en { colour } stjälk med fyra skott på en bricka { with-chip }.
result-wants-grove = Kortet kräver { number } { colour-plural } stjälkar med exakt tre skott var.
result-wants-pattern = Kortet kräver { $missing } i det här mönstret.
result-wants-water = Alla brickorna måste vara bevattnade.
result-wants-turning = Mönstret får vridas{ $count ->
    [1] {""}
   *[other] , men inte spegelvändas
}.

## Rules

result-origin = Regeln { $kind ->
    [house] är
   *[other] kommer
} { $origin }.
result-example = Exempel: { $said }
result-disputed = Våra källor är oense här: { $rule ->
    [printed-improvement] har en grön bricka tryckt gödsel, som hos oss, eller två?
    [storm] får pandan stå kvar?
    [grove-card] får stjälkarna vara högre än tre?
   *[pattern-turning] får mönster spegelvändas?
}

error-result-no-such-rule = Ingen regel heter ”{ $name }”. Skriv regelns rubrik, till exempel "Bevattning", eller fråga med takenoko.ask(…).

## The legal moves

result-moves = { $phase ->
    [over] Spelet är slut, så det finns inga drag
   *[other] { $count ->
        [0] Det är { names } tur, så de andra har inga drag
        [1] { $name } har ett enda tillåtet drag
       *[other] { $name } har { $count } tillåtna drag
    }
}

## Slips in calling a game

error-game-bad-names = Ange spelarnas namn eller hur många de är, till exempel Game(["Alva", "Bo"]) eller Game(2), inte { $value }.
error-game-no-such-player = Ingen spelare är { $seat }. Ange en plats (seat), 0–{ $last }, eller ett av namnen: { $names }.
error-game-one-move = play() gör ett drag i taget, till exempel play("pandan A"). Flera drag gör du med after(…).
error-game-bad-rng = sample() behöver en slumpgenerator, till exempel random.Random(1), inte { $value }.
error-game-misspelt-name = takenoko.{ $name } finns inte. Menade du takenoko.{ $nearest }?
error-game-unknown-name = takenoko.{ $name } finns inte. Välj bland: { $known }.

## Pictures

result-shelf-weather = Väder
result-shelf-actions = Handlingar
result-shelf-sheet = Spelark
result-shelf-cards = Kort
result-shelf-drawn = Dragna brickor
result-shelf-refused = Går inte
result-shelf-plan = Vid sidan av brädet
result-shelf-options = Går också att välja

result-alt-garden = Trädgården har startbrickan{ $count ->
    [0] {""}
    [1] {" "}och en bricka till
   *[other] {" "}och { $count } brickor till
}. Pandan står på { $panda } och trädgårdsmästaren på { $gardener }.
result-alt-plot = { $label }: { $plot }, { $source ->
    [none] torr
   *[other] bevattnad
}, { $height ->
    [0] ingen bambu
   *[other] { $height } skott
}.
result-alt-channel = Kanal mellan { $plots }.

## Folded text

result-new-rule = ny regel
result-earlier = Det som hände före
result-more-moves = { $count } till

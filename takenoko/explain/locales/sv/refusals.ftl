# Why a move is not allowed. The reader is the one who tried it.

## The turn

game-over = Spelet är slut, så det går inte att göra fler drag.
roll-first = Slå tärningen först. Turen börjar med vädret.
rolled-already = Tärningen slås bara en gång, i början av turen.
no-die-yet = I första spelrundan används inte tärningen, så det blir inget väder.
choose-first = Välj väder först.
no-choice = Det finns inget väder att välja nu. Du får bara välja väder när tärningen visar frågetecknet, eller när den visar moln och specialmarkörerna är slut.
weather-first = Vädret kommer före handlingarna. { $weather ->
    [clouds] Välj en specialmarkör
   *[other] Använd { the-weather }
} nu, eller avstå.
weather-spent = Det är för sent för vädret den här turen. Det används bara en gång, före handlingarna.
nothing-to-skip = Det finns inget väder att avstå från just nu.
place-first = Lägg först ut en av brickorna du drog. En handling görs klar innan nästa börjar.
draw-first = Du måste dra brickor innan du kan lägga ut en.
actions-spent = Du har redan gjort dina { number } handlingar den här turen.
action-repeated = Du har redan { $action ->
    [plot] dragit brickor
    [channel] tagit en kanal
    [panda] flyttat pandan
    [gardener] flyttat trädgårdsmästaren
   *[card] dragit ett kort
} den här turen. Handlingarna måste vara olika, utom när det blåser.
actions-due = Du har { $count ->
    [1] en handling
   *[other] två handlingar
} kvar att göra innan du får avsluta turen.

## Weather

other-weather = Det går bara när vädret är { weather }.
no-clouds = Du kan inte välja moln, eftersom alla specialmarkörer är tagna.
chip-gone = Alla tre specialmarkörer med { chip } är tagna.
nowhere-to-rain = Det finns ingen bricka där regnet kan få bambu att växa.
storm-in-place = Pandan står redan på { $at }. Åskan måste skrämma den till en annan bricka.

## Plots

stack-empty = Stapeln är tom, så det finns inga brickor att dra.
plot-not-drawn = Du drog ingen { $plot }. Välj en av brickorna du drog.
site-taken = Platsen är upptagen av { $at }.
site-loose = Den platsen gränsar { $count ->
    [0] inte till någon bricka.
   *[other] bara till bricka { $plots }.
} En ny bricka måste ligga intill startbrickan eller intill minst två brickor.

## Channels

channels-gone = Alla 20 vattenkanaler är tagna.
no-channel-kept = Du har ingen kanal på ditt spelark. Ta en först. Det kostar en handling.
channel-no-edge = En kanal ligger på kanten mellan två grannbrickor, och de platserna har ingen gemensam kant.
channel-along-pond = Ingen kanal får ligga längs startbrickan. Brickorna intill den har redan vatten.
channel-on-rim = En kanal måste ligga mellan två brickor, och där saknas minst en av dem.
channel-taken = Det ligger redan en kanal mellan { $a } och { $b }.
channel-loose = Vattnet når inte fram till kanten mellan { $a } och { $b }. Kanalen måste börja i ett av startbrickans hörn eller där en annan kanal slutar.
channel-from-watershed = Vattenmagasinet på { $at } vattnar bara sin egen bricka. Kanalen måste börja i ett av startbrickans hörn eller där en annan kanal slutar.
nowhere-for-channel = Det finns ingen plats för en kanal än: den ska ligga mellan två brickor och hänga ihop med startbrickan. Du får spara den så länge.

## Panda and gardener

no-tile = Där ligger ingen bricka.
standing-still = { Figure } står redan på { $start } och måste gå minst ett steg.
not-straight = Det går ingen rak linje från { $start } till { $stop }, och { figure } får inte svänga.
gap = Det är en lucka mellan { $near } och { $far }{ $onward ->
    [none] {""}
   *[other] , på vägen till { $onward }
}. { Figure } kan bara gå på brickor.
nowhere-to-go = { Figure } har ingenstans att gå, eftersom bara startbrickan ligger ute.

## Improvements

no-chip-kept = Du har ingen specialmarkör på ditt spelark. Du får ta en när det är molnigt.
chip-not-kept = Du har ingen specialmarkör med { chip } på ditt spelark.
chip-on-pond = Startbrickan kan inte få någon specialmarkör.
chip-on-chip = { $at ->
    [none] Den brickan
   *[other] { CAPITAL($at) }
} har redan { chip }, och en bricka kan bara ha en förbättring.
chip-on-bamboo = Det står bambu på { $at }. En specialmarkör får bara läggas på en bricka utan bambu.
nowhere-for-chip = Det finns ingen trädgårdsbricka utan bambu och förbättring. Spara specialmarkören, eller lägg den på en ny bricka när du lägger ut en.

## Cards

hand-full = Du har redan fem kort på handen. Uppfyll ett innan du drar ett nytt.
deck-empty = Högen med { deck } är tom.
decks-empty = Alla tre korthögar är tomma.
card-not-held = Du har inte kortet ”{ $card }” på handen.
card-not-met = Du kan inte uppfylla ”{ $card }” än. { $why }
nothing-to-claim = Inget av målen på dina kort är nått än.

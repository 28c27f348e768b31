# What people type, and how a move is written for them to type.

# The words for each sense, in lower case. A compound stands under each of its senses, and a word
# that is not here means itself. Where a list of choices is shown, the first word is used.
typed-words =
    .small = en ett den det de min mitt din ditt sin till på i med och av från mellan vid plats platsen ändå låt låta ut du lät
    .roll = slå kasta rulla slår slog
    .die = tärning tärningen
    .weather = väder vädret välj välja väljer valde
    .sun = sol solen
    .rain = regn regnet regna
    .wind = vind vinden
    .storm = åska åskan
    .clouds = moln molnen molnet
    .choice = valfritt frågetecken frågetecknet
    .take = ta tag tar tog
    .skip = avstå avstår avstod
    .draw = dra drar drog
    .put = lägg lägga placera sätt sätta bygg bygga lägger lade
    .move = flytta gå går skrämma flyttar flyttade
    .claim = uppfyll uppfylla uppfyller uppfyllde
    .end = avsluta avslutar avslutade
    .turn = tur turen
    .plot = bricka brickan brickor brickorna trädgårdsbricka trädgårdsbrickor brickkort
    .pond = start startbricka startbrickan damm dammen
    .channel = kanal kanalen kanaler vattenkanal vattenkanalen
    .panda = pandan pandakort
    .gardener = trädgårdsmästaren trädgårdsmästare trädgårdsmästarkort mästaren
    .card = kort kortet spelkort brickkort pandakort trädgårdsmästarkort
    .chip = markör markören specialmarkör specialmarkören
    .printed = tryckt
    .straight = rakt rak linje
    .without = utan
    .improvement = förbättring
    .green = grön grönt gröna
    .yellow = gul gult gula
    .pink = rosa
    .watershed = vattenmagasin vattenmagasinet magasin magasinet
    .enclosure = inhägnad inhägnaden
    .fertilizer = gödsel gödseln
    .three = tre
    .sections = skott bambuskott
    .stalk = stjälk bambustjälk
    .stalks = stjälkar bambustjälkar
    .water = vattna bevattna vatten
    .grow = odla väx växa
    .eat = ät äta mata

# Words that mean little, but that a move has no room for everywhere.
typed-marks =
    .and = och
    .from = från
    .plural = brickor brickorna trädgårdsbrickor
    .before-article = {""}

# Further names for identifiers, with commas between them.
typed-names =
    .sv = svenska, se
    .en = engelska
    .svenska = svenska, { rules-svenska }, korta regeltexten, regeltexten, korta, svensk, svenska regler
    .original = original, { rules-original }, lådan, lådans regler, originalet, originalregler, originalspelet
    .roll = slå, slå tärningen
    .choice = valfritt väder, frågetecken, frågetecknet
    .take = ta markör
    .draw = dra brickor
    .place = lägg bricka
    .lay = lägg kanal
    .chip = lägg markör
    .channel = kanal, ta en kanal
    .card = kort, dra ett kort
    .plot = bricka, brickkort, dra brickor
    .panda = pandan, pandakort, flytta pandan
    .gardener = trädgårdsmästaren, trädgårdsmästarkort, flytta trädgårdsmästaren
    .end = avsluta, avsluta turen

# What is left for the reader to fill in, in an example.
typed-blank =
    .tile = [bokstav]
    .site = [nummer]
    .card = [kortets namn]

# A drawn plot that could be taken for a plain one with a chip.
typed-printed-plot = { colour } bricka med tryckt { chip }

typed-roll = slå
typed-weather = väder { weather }
typed-rain = regn { $cells }
typed-storm = åska { $cells }
typed-take = ta { chip }
typed-skip = avstå
typed-draw = dra brickor
typed-place = lägg { colour } { $improvement ->
    [none] { $cells }
    [printed] med tryckt { chip } { $cells }
    [laid] med markören { chip } { $cells }
   *[either] med { chip } { $cells }
}
typed-channel = kanal
typed-panda = pandan { $cells }
typed-gardener = trädgårdsmästaren { $cells }
typed-card = dra { deck }
typed-lay = lägg kanal { $cells }
typed-chip = lägg { chip } { $cells }
typed-claim = uppfyll { $card }
typed-end = avsluta

# A refusal, for someone who wants to move the panda while the storm waits.
storm-first = Det åskar, och vädret kommer först. Låt åskan skrämma pandan genom att klicka direkt på { $label ->
    [none] en bricka, eller skriv "åska" och brickans bokstav.
   *[other] { $at }, eller skriv "åska { $label }".
} Det kostar ingen handling.

# The table: its buttons (do-), and everything else that it says (ui-).

do-roll = Slå tärningen
do-skip = Avstå
do-cancel = Avbryt
do-keep = Spara kanalen
do-draw = Dra brickor
do-channel = Ta en kanal
do-panda = Flytta pandan
do-gardener = Flytta trädgårdsmästaren
do-card = Dra ett kort
do-lay = Lägg kanal
do-chip = Lägg specialmarkör
do-end = Avsluta turen
do-end-anyway = Avsluta ändå
do-reveal = Visa mina kort
do-hide = Dölj mina kort
do-back = Bakåt
do-forward = Framåt
do-latest = Till nuläget
do-play-from-here = Spela härifrån
do-go-on = Nästa drag
do-new-game = Spela igen
do-menu = Meny
do-history = { ui-name-history }
do-book = Regelboken
do-undo = Ångra senaste draget
do-regret = Gör om dragen
do-leave = Nytt spel
do-start = Starta spelet

## What to do next

ui-prompt-setup = Klicka på ”Starta spelet”. Reglerna förklaras medan du spelar.
ui-prompt-resume = Välkommen tillbaka! Fortsätt där du var, eller starta ett nytt spel.
ui-last-turn = { $you ->
    [yes] Din sista tur!
   *[no] { names } sista tur!
}
ui-prompt-buttons = Välj ett drag med knapparna eller på brädet.
ui-prompt-roll = Slå tärningen för att se vilket väder det blir.
ui-prompt-choose = Välj väder.
ui-prompt-rain = Klicka på en lysande bricka för att låta bambun växa där.
ui-prompt-storm = Klicka på en lysande bricka för att skrämma dit pandan.
ui-prompt-take = Välj en specialmarkör att spara.
ui-prompt-skip = Vädret går inte att använda just nu. Klicka på ”Avstå”.
ui-prompt-act = Välj din { $count ->
    [0] första
   *[other] andra
} handling{ $walks ->
    [yes] , eller dra en figur dit den ska.
   *[no] {"."}
}
ui-prompt-third = Solen ger dig en tredje handling. Välj en, eller avsluta turen.
ui-prompt-end = Du har gjort dina handlingar. Avsluta turen när du är klar.
ui-prompt-claim = Du kan uppfylla ett kort! Klicka på det för att ta poängen.
ui-prompt-reminder = Klicka på kortet för att ta poängen, eller avsluta ändå.
ui-prompt-place = Välj en av brickorna och klicka på en lysande plats.
ui-prompt-panda = Klicka på den lysande bricka där pandan ska stanna.
ui-prompt-gardener = Klicka på den lysande bricka där trädgårdsmästaren ska stanna.
ui-prompt-card = Välj vilken hög du vill dra ett kort från.
ui-prompt-lay = Klicka på en lysande kant för att lägga kanalen, eller spara den.
ui-prompt-chip = Välj en specialmarkör och klicka på en lysande bricka.
ui-prompt-computer = { $name } spelar. Klicka på brädet för att spola fram.
ui-prompt-stepped = { $name } spelar. Klicka på ”{ do-go-on }”.
ui-prompt-hand-over = Lämna över till { $name }, som klickar på ”Visa mina kort”.
ui-prompt-past = { $number ->
    [0] Du tittar på spelets början.
   *[other] Du tittar på drag { $number } av { $last }.
} Stega vidare eller gå till nuläget.

## Answers to a click

ui-refused = Det går inte
ui-note = Bra att veta
ui-wait = Vänta lite!
ui-error = Något gick fel
ui-game-kept = Spelet finns kvar.
ui-what-is-it = Vad är det här?
ui-reminder = Du har { $count ->
    [1] ett kort
   *[other] { number } kort
} som du kan uppfylla gratis nu.{ $risk ->
    [last] {" "}Det här är din sista tur, och kort på handen ger inga poäng.
    [bamboo] {" "}Om du väntar kan bambun hinna växa eller ätas upp.
   *[none] {""}
}
ui-not-here = Det draget ingår inte i den här övningen.
ui-rules-changed = Du har bytt regler på en annan sida, så de gäller nu här också.
ui-looking-back = Du tittar på ett tidigare drag. Välj ”Till nuläget” eller ”Spela härifrån” för att spela.
ui-take-screen-first = { $name } behöver först klicka på ”Visa mina kort”.
ui-undone = { $count ->
    [1] Ett drag är ångrat
   *[other] { $count } drag är ångrade
}. Du får samma tärningsslag, brickor och kort igen.
ui-nothing-to-undo = Det finns inget drag att ångra.
ui-at-start = Det här är spelets början.
ui-at-end = Det här är det senaste draget.
not-your-turn = Det är { names } tur, så du får vänta lite.
pond-waters = Startbrickan vattnar de sex platserna runt sig, och i dess hörn börjar kanalerna.
error-table-needs-game = Ange ett spel, till exempel play(Game(["Alva", "Bo"])) eller play(Game.load("spel.json")).
error-table-has-rules = Spelet har redan andra regler. Ange dem när spelet skapas: Game(["Alva", "Bo"], rules="original").
error-table-too-many = Spelet har bara { $limit } spelare, men ”computers” har { $count }.

## The board in words

ui-plot = Bricka { $label }: { $plot }, { $source ->
    [none] torr
   *[other] bevattnad
}, { $height ->
    [0] utan bambu
    [1] ett bambuskott
   *[other] { $height } bambuskott
}.
ui-pond = Startbrickan med dammen.
ui-site = Ledig plats { $label }.
ui-edge = Kanten mellan { $plots }.
ui-standing = Här står { $who ->
    [panda] pandan
    [gardener] trädgårdsmästaren
   *[both] pandan och trädgårdsmästaren
}.
ui-name-board = Trädgården. Flytta med piltangenterna och välj med Enter.
ui-name-timeline = Tidslinje över dragen
ui-name-news = Vad hände?
ui-name-history = Historik
ui-name-again = Klicka igen för att välja.
ui-name-full = Helskärm
ui-name-zoom = Förstora trädgården
ui-name-hand = Dina kort
ui-name-page = Sidans innehåll

## Panels

ui-run-the-cell = Det här är en bild. Kör cellen (Skift+Enter), så går det att klicka.
ui-still = En trädgård i Takenoko
ui-tagline = Odla bambu, mata pandan och gör kejsaren nöjd.
ui-turn = { names } tur
ui-round = spelrunda { $round }
ui-weather = { $weather ->
    [none] Väder
    [sun] Sol
    [rain] Regn
    [wind] Vind
    [storm] Åska
    [clouds] Moln
   *[choice] Valfritt
}
ui-actions = { $count } av { $allowed } handlingar gjorda
ui-points = { $points } p
ui-worth = { $points } poäng
ui-claimed = { $count }/{ $goal } uppfyllda
ui-claim = Uppfyll +{ $points } p
ui-emperor = Kejsarkortet
ui-eaten = Uppätna { colour-plural } skott
ui-channels = Vattenkanaler
ui-stack = Brickor i stapeln
ui-supply = Reserven
ui-in-hand = { $count } kort på handen
ui-no-cards = Du har inga kort på handen. Dra ett nytt för att kunna ta fler poäng.
ui-hands-hidden = Korten på handen är dolda.
ui-hand-over = Nu är det { names } tur. Ni andra: titta bort!
ui-sheet = { names } spelark
ui-sheet-eaten = Uppätna bambuskott: grönt { $green }, gult { $yellow }, rosa { $pink }.
ui-sheet-kept = Sparade kanaler: { $count }. Sparade specialmarkörer: { $chips }.
ui-sheet-cards = Kort på handen: { $hand }. Uppfyllda kort: { $count }.
ui-set-up = Så börjar spelet
ui-move = Drag { $number } · { $name }
ui-more = Mer
ui-rule-book = Öppna regelboken
ui-winner = Vinnare
ui-tally = { $points } poäng från { $count } kort{ $emperor ->
    [yes] {" "}och 2 från kejsarkortet
   *[no] {""}
}
ui-tally-pandas = Pandakort: { $points } p
ui-with-chip = Med specialmarkör?
ui-piece-sun = Sol
ui-piece-rain = Regn
ui-piece-wind = Vind
ui-piece-storm = Åska
ui-piece-clouds = Moln
ui-piece-watershed = Vattenmagasin
ui-piece-enclosure = Inhägnad
ui-piece-fertilizer = Gödsel
ui-piece-plot = Brickkort
ui-piece-gardener = Trädgårdsmästarkort
ui-piece-panda = Pandakort

## Set-up and menu

ui-seat = Spelare { $number }
ui-seat-name = Namn
ui-seat-human = Människa
ui-seat-beginner = Dator, nybörjare
ui-seat-easy = Dator, lätt
ui-seat-medium = Dator, medel
ui-seat-hard = Dator, svår
ui-seat-empty = Ingen
ui-computer = { $count ->
    [1] Datorn
   *[other] Dator { $number }
}
ui-rules = Regler
ui-pace = Datorns takt
ui-pace-manual = Ett drag per klick
ui-pace-slow = Långsam
ui-pace-normal = Lagom
ui-pace-fast = Snabb
language = Svenska
ui-language = Språk

## The coach

do-tip = Tips
do-review = Genomgång
do-close-review = Visa trädgården
ui-tip = Tips för resten av turen
ui-prompt-thinking = Ett ögonblick, ditt tips är på väg …
ui-prompt-review = Så gick { names } spel. Prova gärna en tur igen.
ui-reviewing = Går igenom spelet …
ui-missed = Spelrunda { $round }
ui-retry = Prova turen igen
ui-nothing-missed = Bra spelat! Det fanns ingen tur där något stort gick förlorat.
ui-rules-met = Regler som du stötte på
ui-times = ({ $count } { $count ->
    [1] gång
   *[other] gånger
}):
ui-review-of = Visa { names } genomgång

## Keeping games

do-download = Ladda ner spelet
do-download-progress = Ladda ner framsteg
do-upload = Öppna en fil
ui-resume = Fortsätt
ui-replay = Se repris
ui-library = Alla sparade spel
ui-leave-library = ‹ Tillbaka
ui-deleted-games = Raderade spel
ui-delete = Radera
ui-deleted = Raderat
ui-undelete = Ångra radering
ui-branches = Visa { $count ->
    [1] en tidigare variant
   *[other] { $count } tidigare varianter
} av spelet
ui-more-games = Visa fler spel ({ $count } kvar)
ui-no-games = Här finns inga spel.
ui-game-count = { $count ->
    [1] Ett sparat spel
   *[other] { $count } sparade spel
} i listan.
ui-no-library = De sparade spelen går inte att läsa
ui-saved-game = { $phase ->
    [over] Slut
   *[other] Spelrunda { $round }
} · { $moves } drag · { $when }
ui-saved-unreadable = Går inte att läsa: { $file }
ui-stand-in = En egen bot går inte att spara, så datorn (medel) har tagit dess plats.
ui-bad-file = Filen går inte att öppna
ui-progress-taken-in = Framstegen är inlästa.
ui-game-taken-in = Spelet är inläst, och finns nu bland de sparade spelen.
ui-not-saved = Det gick inte att spara
ui-cause = { $code ->
    [ENOSPC] Disken är full.
    [EDQUOT] Ditt lagringsutrymme är fullt.
    [EACCES] Programmet har inte tillgång till mappen.
    [EPERM] Programmet har inte tillgång till mappen.
    [ENODEV] Sidan får inte spara något.
    [EROFS] Mappen är skrivskyddad.
   *[other] Mappen går inte att använda.
} ({ $file })
ui-copy-stays = Webbläsaren behåller sin kopia och erbjuder den igen nästa gång.
ui-keep-the-file = Behåll din fil, så kan du öppna den igen.
ui-leave-unsaved = Det här spelet är inte sparat. Ladda ner det från menyn först om du vill behålla det.
ui-leave-anyway = Lämna spelet ändå
ui-unsaved = Du kan spela vidare, men ladda ner spelet från menyn om du vill behålla det.
    .title = Spelet sparas inte
ui-binder = Binder raderar allt efter tio minuter utan aktivitet, och adressen kan ändras. Bara det du laddar ner finns säkert kvar.
ui-name-busy = Python är upptaget. Ditt klick besvaras så snart det går.
ui-name-gone = Kontakten med Python är bruten, så det går inte att spela just nu. Kör cellen igen, och välj sedan ”Fortsätt” vid spelbordet.
ui-name-gone-app = Sidan har tappat kontakten med servern, kanske för att den har stått orörd en stund. Ladda om den för att fortsätta.
ui-name-reload = Ladda om och fortsätt
ui-name-found = Den här webbläsaren har en kopia av ett spel eller av framsteg i kursen. Är den din? Den sparades
ui-name-restore = Återställ
ui-name-later = Inte nu
ui-name-forget = Radera kopian
ui-name-game = spel
ui-name-progress = framsteg
ui-name-save-game = { do-download }
ui-name-save-progress = { do-download-progress }

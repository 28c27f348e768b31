# What all chapters say around their stories.

story-rest =
    .heading = Bra att veta
    .say = Innan du övar behöver du också känna till det här:

## A task

task-solved = Rätt! Du nådde målet.
task-unsolved = Inte än.
task-untouched = { $count ->
    [1] Draget i cellen är fel med flit. Kan du rätta det?
   *[other] Minst ett av dragen i cellen är fel med flit. Kan du rätta det?
}
task-again = Ändra i cellen och kör den igen. Varje försök börjar om från samma spelläge.
task-within-reach = Du kan fortfarande nå målet med { $count ->
    [1] ett
   *[other] { number }
} drag till.
task-out-of-reach = Den här vägen leder inte till målet.
task-next-turn = Uppgiften gäller bara din egen tur, så ta bort dragen efter att du har avslutat den.
task-unclaimed = Målet på ”{ $card }” är nått, men du har inte uppfyllt kortet.
task-points = Du har { $points } poäng och behöver { $count }.
task-height = Stjälken på { $at } har { sections } och ska ha { $count ->
    [0] noll
    [1] ett
   *[other] { number }
}.
task-chip = { CAPITAL($at) } har inte fått { chip }.
task-unended = Du har inte avslutat turen.

error-story-no-such = Kapitlet har ingen { $kind ->
    [scene] scen
   *[task] uppgift
} { $number }. { $count ->
    [1] Det finns bara nummer 1.
   *[other] Välj ett nummer från 1 till { $count }.
}

## A chapter's pages and its notebook

chapter-remember = Att minnas

## A chapter's notebook. These are Markdown, or parts of its code.

chapter-file =
    .start = 00_start.ipynb
    .rules = regelbok.ipynb
    .exam = 11_slutprov.ipynb
chapter-link =
    .start = Startsidan
    .rules = Regelboken
    .exam = Slutprov
    .next = Nästa
chapter-name =
    .story = kapitel
    .game = spel
    .task = uppgift
chapter-you-are = Du spelar som { $name }.
chapter-how-to-run = Läs rakt igenom, eller kör en grå cell i taget med **Skift+Enter**. Bilderna är sparade i förväg, så börja med den första cellen även om alla ser körda ut. Står det `NameError` har du hoppat över en cell: börja om uppifrån. I cellerna betyder `after` ”gör draget” och `judge` ”får jag göra så här?”.
chapter-how-to-edit = Ändra { $count ->
    [1] draget
   *[other] ett eller flera av dragen
} här under och tryck Skift+Enter.
    .keep = Låt citattecknen{ $count ->
        [1] {""}
       *[other] {" "}och kommatecknen
    } stå kvar.
chapter-your-turn = Din tur{ $number ->
    [1] {""}
   *[other] {" "}igen
}
chapter-answer = Visa ett svar
chapter-boxed = Med reglerna i lådan
    .notice = **Berättelsen här följer den korta regeltexten, och i det här kapitlet säger reglerna i lådan något annat.** Spelar du efter dem går du till avsnittet *Med reglerna i lådan* längre ner, där samma berättelse följer dina regler.
    .say = Här klickar du dig igenom samma berättelse med reglerna i lådan. Spelar du med den korta regeltexten kan du gå direkt till övningarna.
chapter-exercises = Övningar
    .say = Här klickar du på brädet och knapparna. Svarar du fel får du veta varför. Övningarna följer de regler som är valda i rubrikraden.

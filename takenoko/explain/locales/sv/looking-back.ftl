## Your record against the computer

kept-results = dina resultat mot datorn
record-level = { $level ->
    [beginner] nybörjare
    [easy] lätt
    [medium] medel
   *[hard] svår
}
record = Dina vinster mot datorn:
    .against = { record-level } { $won } av { $count }
    .ready = Du är redo för nästa nivå!
    .next = Välj { record-level }
    .chosen = Nu möter du nivån { record-level }. Klicka på ”{ do-start }”.

## Missed turns that come back

kept-missed-turns = dina missade turer
missed-due = Dags att repetera { $rules ->
        [0] {""}
        [1] en regel och{" "}
       *[other] { $rules } regler och{" "}
    }{ $turns ->
        [1] en tur
       *[other] { $turns } turer
    } ur dina spel
missed-returns = Turerna som du kan lösa själv kommer tillbaka i kursens repetition en annan dag.

## Plans, moves and turns at the table

tip-next = Nästa plan
tip-plan = Plan { $number } av { $count }: { $chance } % chans
hindsight = Hur bra var draget?
    .working = Ett ögonblick …
    .better = Visa bättre plan
    .played = Visa draget
review-chance = Chansen att vinna för { $name }. Klicka på kurvan för att se en tur.
review-turning = Här svängde det
review-turn = Visa turen
review-step = Stega härifrån
review-shown = Så här såg det ut efter turen.
review-curve = ‹ Kurvan
review-scores = Poäng och regler

# Answers to a question in the player's own words.

ask-nothing = Jag hittar ingen regel om det. Fråga gärna med andra ord, till exempel ”Får pandan svänga?” Undrar du vad du ska göra i ett spel? Tryck på ”Tips” vid spelbordet.
ask-see-also = Se också { $titles }.
ask-title = ”{ $title }”
ask-others = Eller menade du:
ask-try = Prova själv
ask-try-in-a-cell = Prova själv i en ny cell: { $call }
do-ask = Fråga

## Pictures of the rules that no move shows

result-exhibit-setup-garden = Trädgården är bara startbrickan, och resten av brickorna ligger i stapeln.
result-exhibit-setup-supplies = Det här ligger framme när spelet börjar.
result-exhibit-setup-cards = Du har fått ett kort ur varje korthög.
result-exhibit-setup-figures = Båda figurerna står på startbrickan.
result-exhibit-secret-hands = Du ser dina egna kort, men bara baksidorna på de andras.
result-exhibit-return-order = Du lägger den andra brickan du drog. Den första går under stapeln, och den tredje hamnar underst.
result-exhibit-bamboo-unlimited = Bambun växer, oavsett hur många gröna skott som redan står ute.
result-shelf-stack = Stapeln
result-shelf-supply = Reserven
result-shelf-markers = Handlingsmarkörer
result-shelf-box = I lådan
result-shelf-decks = Korthögarna
result-shelf-own-hand = Dina kort
result-shelf-other-hand = De andras kort
result-shelf-under-stack = Under stapeln

## Slips

error-ask-not-text = Skriv frågan inom citattecken, till exempel takenoko.ask("Får pandan svänga?").
error-ask-too-long = Frågan är för lång. Fråga om en sak i taget, med högst { $limit } tecken.

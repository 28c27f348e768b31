# Answers to a question in the player's own words.

ask-nothing = Jag hittar ingen regel om det. Fråga gärna med andra ord, till exempel ”Får pandan svänga?”
ask-see-also = Se också { $titles }.
ask-title = ”{ $title }”
ask-best-first = Bästa svaret först

error-ask-not-text = Skriv frågan inom citattecken, till exempel takenoko.ask("Får pandan svänga?").
error-ask-too-long = Frågan är för lång. Fråga om en sak i taget, med högst { $limit } tecken.

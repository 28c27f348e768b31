## The things that are kept, as they are named inside a sentence

kept-progress = dina framsteg
kept-rules = ditt val av regler
kept-companion = kvällen vid bordet
kept-night = din Spelkväll
kept-draft = det du har byggt
kept-pupils = elevernas namn
kept-class-game = klassens spelnummer

## A file that cannot be read or written

keeping-other-version = filen kommer från en annan version av programmet
keeping-busy = filen används av ett annat program
keeping-unwritable = Det går inte att spara { $what }. Du kan fortsätta, men det nya finns inte kvar nästa gång.
keeping-newer = Filen med { $what } kommer från en annan version av programmet och lämnas orörd. Inget nytt sparas där förrän du har uppdaterat. ({ $file })
keeping-unreadable = Filen med { $what } går inte att öppna, så något kan saknas här. Den lämnas orörd. ({ $file })
keeping-damaged = Filen med { $what } är skadad och går inte att läsa. Den läggs undan när något nytt sparas. ({ $file })
keeping-set-aside = Filen med { $what } var skadad, så en ny har påbörjats. Den gamla finns kvar som { $file }.
keeping-understood = Jag förstår

## Other versions

keeping-others = { $count ->
    [one] Det finns en annan version
   *[other] Det finns andra versioner
} av { $what }, kanske från en annan flik. Du kan byta utan att förlora något.
keeping-open = Byt till den från { $when }
keeping-later = Fortsätt här
keeping-discard = { $count ->
    [one] Släng den andra
   *[other] Släng de andra
}

## Whose work is on screen

keeping-not-you = Inte du?
keeping-nothing = Här sparas ingenting

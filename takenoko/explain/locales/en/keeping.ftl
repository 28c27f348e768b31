## The things that are kept, as they are named inside a sentence

kept-progress = your progress
kept-rules = your choice of rules
kept-companion = your evening at the table
kept-night = your game night
kept-draft = what you have built
kept-pupils = the pupils’ names
kept-class-game = the class game’s number

## A file that cannot be read or written

keeping-other-version = the file comes from another version of the program
keeping-busy = the file is in use by another program
keeping-unwritable = It is not possible to save { $what }. You can carry on, but what is new will be gone next time.
keeping-newer = The file with { $what } comes from another version of the program and is left as it is. Nothing new is saved there until you update. ({ $file })
keeping-unreadable = The file with { $what } cannot be opened, so something may be missing here. It is left as it is. ({ $file })
keeping-damaged = The file with { $what } is damaged and cannot be read. It will be set aside when something new is saved. ({ $file })
keeping-set-aside = The file with { $what } was damaged, so a new one has been started. The old one is kept as { $file }.
keeping-understood = I see

## Other versions

keeping-others = { $count ->
    [one] There is another version
   *[other] There are other versions
} of { $what }, perhaps from another tab. You can switch without losing anything.
keeping-open = Switch to the one from { $when }
keeping-later = Carry on here
keeping-discard = { $count ->
    [one] Discard the other
   *[other] Discard the others
}

## Whose work is on screen

keeping-not-you = Not you?
keeping-nothing = Nothing is saved here

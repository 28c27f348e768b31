# The progress file: why one cannot be read, and what to say when it cannot be kept.

error-progress-damaged = Filen med framsteg är skadad: { $why }
error-progress-time = Filen med framsteg är skadad: tiden { $time } kan inte stämma.
error-progress-tally = Filen med framsteg är skadad: antalet frågor och rätta svar kan inte stämma.
error-progress-not-content = Ange filens innehåll, till exempel Path("progress.json").read_bytes(), och inte ett värde av typen { $found }.
error-progress-stars = Ge varje övning en, två eller tre stjärnor, inte { $found }.

course-progress-other-version = filen kommer från en annan version av programmet
course-progress-busy = filen används av ett annat program

course-progress-unwritable = Dina framsteg går inte att spara i { $file }. Du kan fortsätta, men de försvinner när Python startas om.
course-progress-newer = Filen { $file } kommer från en annan version av programmet och lämnas orörd. Nya framsteg sparas inte förrän du har uppdaterat.
course-progress-unreadable = Filen { $file } går inte att öppna, så tidigare framsteg kan saknas här. Filen lämnas orörd.
course-progress-damaged = Filen { $file } är skadad, så dina tidigare framsteg visas inte. Den läggs undan när du gör nästa övning.
course-progress-set-aside = Filen med dina framsteg var skadad. Den finns kvar som { $file }, och en ny har påbörjats.

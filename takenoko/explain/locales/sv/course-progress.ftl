# The progress file: why one cannot be read, and what to say when it cannot be kept.

course-progress-too-big = Filen är större än { $limit } MB och kan inte vara sparade framsteg.
course-progress-not-json = Filen är ofullständig eller inte JSON: { $why }
course-progress-foreign = Filen innehåller inte framsteg från Takenoko-kursen.
course-progress-version = Filen har formatversion { $found }, men det här programmet läser version { $known }. Uppdatera programmet om filen är nyare.
course-progress-damaged = Filen med framsteg är skadad: { $why }

course-progress-unwritable = Dina framsteg går inte att spara i { $file }. Du kan fortsätta, men de försvinner när Python startas om.
course-progress-newer = Filen { $file } kommer från en annan version av programmet och lämnas orörd. Nya framsteg sparas inte förrän du har uppdaterat.
course-progress-unreadable = Filen { $file } är skadad, så dina tidigare framsteg visas inte. Den läggs undan när du gör nästa övning.
course-progress-set-aside = Filen med dina framsteg var skadad. Den finns kvar som { $file }, och en ny har påbörjats.

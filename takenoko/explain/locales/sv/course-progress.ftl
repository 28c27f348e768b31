# The progress file: why one cannot be read.

error-progress-damaged = Filen med framsteg är skadad: { $why }
error-progress-time = Filen med framsteg är skadad: tiden { $time } kan inte stämma.
error-progress-tally = Filen med framsteg är skadad: antalet frågor och rätta svar kan inte stämma.
error-progress-not-content = Ange filens innehåll, till exempel Path("progress.json").read_bytes(), och inte ett värde av typen { $found }.
error-progress-stars = Ge varje övning en, två eller tre stjärnor, inte { $found }.

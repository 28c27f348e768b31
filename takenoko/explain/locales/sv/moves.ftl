# A move in words.

move-roll = slå tärningen
move-weather = välja { weather }
move-rain = låta det regna på { $a }
move-storm = låta åskan skrämma pandan till { $a }
move-take = ta en specialmarkör med { chip }
move-skip = avstå från vädret
move-draw = dra brickor
move-place = lägga en { $plot } på den inringade platsen{ $chip ->
    [none] {""}
   *[other] {" "}och sätta din markör med { chip } på den
}
move-channel = ta en kanal
move-panda = flytta pandan till { $a }
move-gardener = flytta trädgårdsmästaren till { $a }
move-card = dra ett { deck }
move-lay = lägga en kanal mellan { $a } och { $b }
move-chip = lägga en specialmarkör med { chip } på { $a }
move-claim = uppfylla kortet ”{ $card }”
move-end = avsluta turen

# Answers to a question in the player's own words.

ask-nothing = I can’t find a rule about that. Do try other words, such as “How far can the panda go?”
ask-see-also = See also { $titles }.
ask-title = “{ $title }”
ask-best-first = Best answer first

error-ask-not-text = Put the question in quotation marks, as in takenoko.ask("How far can the panda go?", lang="en").
error-ask-too-long = The question is too long. Ask one thing at a time, in at most { $limit } characters.

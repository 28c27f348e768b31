# Bots, tournaments and the coach.

## Bots

bot-bad-level = Nivån ”{ $level }” finns inte. Välj bland: { $known }.
bot-not-in-turn = Det finns inget drag att välja: spelet är slut, eller så är det någon annans tur.
bot-is-class = { $bot } är en klass. Skriv { $bot }() med parenteser, så får du en bot.
bot-cannot-choose = ”{ $bot }” är ingen bot. En bot behöver metoden choose(self, view).
bot-raised = Boten { $bot } kraschade när den skulle välja drag, på raden ”{ $line }”. Felet var { $error }
bot-no-move = Boten { $bot } svarade { $answer }, och det är inget drag. Låt choose returnera ett av dragen i view.legal_moves().
bot-unreadable = Boten { $bot } svarade med ett drag som inte går att läsa. { $why }
bot-illegal = Boten { $bot } valde draget ”{ $move }”, som bryter mot regeln ”{ $rule }”. { $why }

"""Events and refusals as sentences, from the message catalogues."""

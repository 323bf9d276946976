"""Words, phrases, dependencies, the lexicon and voice rewriting."""

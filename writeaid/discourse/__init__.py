"""Links between sentences, salience, coherence and order."""

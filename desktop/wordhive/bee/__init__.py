"""The Spelling Bee: its rules, the odds that a word is accepted, and hints."""

"""Reading a word list from a file in any usual shape.

The text is sampled to find its layout (`layout`, `json_shapes`), streamed as batches of entries,
sifted for words (`sieve`), and packed into a lexicon (`packing`).
"""

from wordhive.words.reading.reader import ListReading, read_list, read_pasted_list

__all__ = ["ListReading", "read_list", "read_pasted_list"]

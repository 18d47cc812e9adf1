"""The everyday list."""

from wordlists.recipes import usage
from wordlists.recipes.sources import read_words
from wordlists.recipes.table import write_table

LARGEST_SIZE = 80
CREDIT = f"The npm package word-list (MIT), and SCOWL's words up to size 80. {usage.CREDIT}"


def build() -> None:
    common = {word for word, size in usage.scowl_sizes().items() if size <= LARGEST_SIZE}
    words = common | read_words("word-list", "package/words.txt")
    write_table("standard", CREDIT, words, usage.USAGE_COLUMNS)

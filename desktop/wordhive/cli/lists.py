"""Show, add and remove word lists."""

from wordhive.cli.common import warn
from wordhive.profile.folder import data_folder
from wordhive.profile.library import Library
from wordhive.words.lexicon import Lexicon


def load_list(name_or_path: str) -> Lexicon:
    return Library(data_folder(), warn).load(name_or_path)

"""Every result in a chat or a note, and whose it is."""

import re
from collections.abc import Iterator
from datetime import date
from functools import cache
from typing import NamedTuple

from wordhive.errors import InputError, one_line
from wordhive.intake.account import Account, Skipped
from wordhive.intake.messages import SHARE, Message, messages
from wordhive.intake.wordle.shares import Share, cut_into_shares, read_share
from wordhive.job import Job

MAX_RESULTS = 200_000
_QUOTED = re.compile(r"(?:^ *>(?: .*)?|(?<!\S)[“„«\"][^\w\n]*|Original message:\s*)\Z", re.M)
"""What ends the text before a share that is quoted, in a reply or in a reaction to it."""
_MORE_THAN_TALK = re.compile(r"[\d:\u25fb-\U0001f7eb]")
_MOST_CLASHES = 0.2
"""With more among results that have no names, they are several players'."""


class Posted(NamedTuple):
    """A result in a chat."""

    player: str | None
    share: Share
    line: int
    text: str

    def left_out(self, reason: str) -> Skipped:
        return _left_out(self.player, self.line, self.text, reason)


def may_hold_results(text: str) -> bool:
    """A long word list may have WORDLE and its count, but none of the marks of a score."""
    return any(mark in text for mark in "/\\:\u20e3🟥🟩🟧") and bool(SHARE.search(text))


def read_chat(text: str, today: date, job: Job) -> Account[Posted]:
    """One result for each player and puzzle. In a note, the player is None."""
    if not may_hold_results(text):
        return Account(())
    posts, skipped = _posts(text, today, job)
    has_names = any(post.player for post in posts)
    firsts: dict[Share, Posted] = {}
    for post in posts:
        firsts.setdefault(post.share, post)

    def is_a_copy(post: Posted) -> bool:
        return firsts[post.share].player != post.player and post.share.has_squares

    kept: dict[object, Posted] = {}
    clashes = 0
    # A player's first result of a day stands, but squares say more, and a copy of another's less.
    for post in sorted(posts, key=lambda post: (is_a_copy(post), not post.share.has_squares)):
        share = post.share
        if has_names and not post.player:
            skipped.append(post.left_out("No name stands before it."))
        elif is_a_copy(post) and _is_flat(post) and not _is_flat(firsts[share]):
            skipped.append(post.left_out("It is quoted from another message."))
        elif not share.repeats(kept.setdefault((post.player, *share.puzzle), post).share):
            skipped.append(post.left_out("The same player has another result for that day."))
            clashes += 1
    if not has_names and clashes > max(1, _MOST_CLASHES * len(kept)):
        raise InputError(
            "Those seem to be several players' results, but Wordhive finds no names before them. "
            "Export the chat as text, or put a name and a colon before each."
        )
    return Account(tuple(kept.values()), tuple(sorted(skipped, key=lambda it: it.line)))


def _posts(text: str, today: date, job: Job) -> tuple[list[Posted], list[Skipped]]:
    posts, skipped, read = [], [], cache(read_share)
    for message in messages(text):
        job.report(message.progress)
        for line, before, piece in _pieces(message) if _MORE_THAN_TALK.search(message.text) else ():
            job.check()
            try:
                if share := read(piece, today):
                    if before and _QUOTED.search(before):
                        raise InputError("It is quoted from another message.")
                    posts.append(Posted(message.sender, share, line, piece))
            except InputError as error:
                skipped.append(_left_out(message.sender, line, piece, str(error)))
            if len(posts) + len(skipped) > MAX_RESULTS:
                raise InputError(f"That holds over {MAX_RESULTS:,} results, which is the limit.")
    return posts, skipped


def _pieces(message: Message) -> Iterator[tuple[int, str, str]]:
    """Each share, with its line and the few words before it."""
    line, before = message.line, ""
    for piece in cut_into_shares(message.text):
        yield line, before[-100:], piece
        line, before = line and line + piece.count("\n"), piece


def _left_out(player: str | None, line: int, text: str, reason: str) -> Skipped:
    title = one_line(text.strip().partition("\n")[0], 80)
    return Skipped(line, f"{player}: {title}" if player else title, reason)


def _is_flat(post: Posted) -> bool:
    """A reply shows what it answers on one line."""
    return bool(re.match(".*[🟩🟧⬛⬜]", post.text))

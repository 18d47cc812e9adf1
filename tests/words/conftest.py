import pytest

from wordhive.job import Job
from wordhive.words.reading import read_list


@pytest.fixture
def read(tmp_path):
    """Save text or bytes in a file, and read it as a list."""

    def run(content, name="words.txt", **options):
        path = tmp_path / name
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_list(path, Job(), **options)

    return run

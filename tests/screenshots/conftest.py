import pytest

from wordhive.job import Job
from wordhive.screenshots.reader import find_puzzle
from wordhive.ui.pictures import pixels_from_image


@pytest.fixture(autouse=True)
def _fonts_need_an_application(qapp):
    pass


@pytest.fixture
def read():

    def reading(image, lexicon=None):
        sighting = find_puzzle(pixels_from_image(image), Job(), lexicon)
        return sighting and sighting.reading

    return reading

import pytest

from voicegame.words import archive, dictionary, phonemes


def test_a_search_finds_what_a_pass_over_the_whole_file_finds_also_where_blocks_meet():
    every = list(archive.lines_from("wordnet", "index.adv", ""))
    keys = archive.opened("wordnet").read("index.adv/keys").decode().split("\n")
    assert len(every) == 4481
    for prefix in ("a", "in_", "zzz", "!", *keys, *(key[:2] for key in keys)):
        assert list(archive.lines_from("wordnet", "index.adv", prefix)) == [e for e in every if e.startswith(prefix)]


def test_a_word_has_each_of_its_pronunciations_and_no_other_words():
    assert len(phonemes.listed("read")) == 2
    assert phonemes.listed("dolphi") == phonemes.listed("") == phonemes.listed("a \u0259") == ()


@pytest.mark.slow
@pytest.mark.parametrize("language", ["en", "nb", "sl"])
def test_the_packed_frequencies_are_what_wordfreq_answers(language):
    packed = archive.opened("frequencies").read(language).decode()
    assert [band.split() for band in packed.split("\n")] == dictionary.frequency_bands(language)


@pytest.mark.slow
def test_a_language_that_is_not_packed_has_frequencies_too():
    assert dictionary.is_common("maison", "fr")

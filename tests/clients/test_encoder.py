import numpy as np
import pytest

from tertulia.clients.encoder.cached import CachedEncoder
from tertulia.clients.encoder.loading import load_encoder
from tertulia.language.ngrams import NgramEncoder


@pytest.mark.parametrize(
    ("languages", "alike"), [(["en"], "At what hour does the shop start business?"), (["pt"], "Que horas a loja abre?")]
)
def test_likeness_of_meaning(languages, alike):
    asked, same, other = load_encoder(languages).encode(["When does the store open?", alike, "When does a star die?"])
    assert asked @ same > asked @ other + 0.2


@pytest.mark.parametrize("languages", [["en"], ["pt"]])
def test_any_text_gets_a_unit_vector(languages):
    vectors = load_encoder(languages).encode(["", " ", "\0", "ﷺ" * 4000, "word " * 2000])
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-3)


def test_the_cache_encodes_only_what_is_new(tmp_path, monkeypatch):
    class Counting(NgramEncoder):
        def encode(self, texts):
            seen.extend(texts)
            return super().encode(texts)

    seen = []
    monkeypatch.setenv("TERTULIA_CACHE", str(tmp_path))
    CachedEncoder(Counting()).encode(["one", "two"])
    assert (CachedEncoder(Counting()).encode(["two", "three"]) == NgramEncoder().encode(["two", "three"])).all()
    assert seen == ["one", "two", "three"]

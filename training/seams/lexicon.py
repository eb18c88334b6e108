"""The vocabulary, and the fixed facts about each word from which the encoder learns its embedding."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

import numpy as np
from huggingface_hub import hf_hub_download
from safetensors import safe_open
from sklearn.decomposition import PCA
from tokenizers import Tokenizer

from styleseam.prose.tokens import own_voice, tokenize
from styleseam.voice.usage import Floats
from styleseam.voice.vocabulary import SPECIAL
from training.pretrained import DISTILROBERTA, GPT2, MINILM, Pretrained

_TABLES = {
    GPT2: "wte.weight",
    MINILM: "embeddings.word_embeddings.weight",
    DISTILROBERTA: "roberta.embeddings.word_embeddings.weight",
}


def count_holders(groups: Iterable[Iterable[str]]) -> Counter[str]:
    """For each word, the number of groups of paragraphs that use it."""
    return Counter(word for group in groups for word in set(tokenize(" ".join(map(own_voice, group)).lower())))


def choose_words(holders: Counter[str], size: int) -> list[str]:
    """The words that the most writers use, the commonest first. Numbers are left to their class."""
    words = (word for word, count in holders.most_common() if count > 2 and not any(map(str.isdigit, word)))
    return [*SPECIAL, *(word for word in words if word not in SPECIAL)][:size]


def word_facts(words: Sequence[str], counts: Sequence[Counter[str]], sources: Mapping[Pretrained, int]) -> Floats:
    """A row for each word: its length, how common it is by each of the counts, and so many principal components of
    its embedding in each source."""
    plain = np.log1p([[len(word), *(count[word] for count in counts)] for word in words])
    plain = (plain - plain.mean(0)) / (plain.std(0) + 1e-6)
    embeddings = [_embeddings(words, source, width) for source, width in sources.items()]
    facts: Floats = np.hstack([3 * plain, *embeddings]).astype(np.float32)
    facts[: len(SPECIAL)] = 0
    return facts


def piece_counts(words: Sequence[str], source: Pretrained) -> Counter[str]:
    """How many pieces a pretrained model splits each word into. A misspelt word tends to have several."""
    return Counter(dict(zip(words, map(len, _pieces(words, source)), strict=True)))


def _embeddings(words: Sequence[str], source: Pretrained, width: int) -> Floats:
    with safe_open(_download(source, "model.safetensors"), "np") as weights:
        table = weights.get_tensor(_TABLES[source])
    vectors = np.array([table[ids].mean(0) for ids in _pieces(words, source)])
    components: Floats = PCA(min(width, len(words)), random_state=0).fit_transform(vectors)
    components /= components.std()
    return components


def _pieces(words: Sequence[str], source: Pretrained) -> list[list[int]]:
    tokenizer = Tokenizer.from_file(_download(source, "tokenizer.json"))
    tokenizer.no_padding()
    return [tokenizer.encode(f" {word}", add_special_tokens=False).ids or [0] for word in words]


def _download(source: Pretrained, file: str) -> str:
    return hf_hub_download(source.name, file, revision=source.revision)

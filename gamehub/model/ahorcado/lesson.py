"""Which of a list's words to teach again."""

from gamehub.model.ahorcado.report import WordResult, report
from gamehub.model.storage.store import Store
from gamehub.model.storage.tables.records import Records
from gamehub.model.words.entry import HardWord
from gamehub.model.words.letters import entry_key


def hard_words(store: Store, list_id: str) -> list[HardWord]:
    """The list's words that anybody got wrong in any of its matches, hardest first."""
    results: dict[str, list[WordResult]] = {}
    played = (s for s in store.history.of_list(list_id) if s.game == "ahorcado")
    for summary in played:
        if record := Records(store.database).load(summary.number):
            for result in report(record, over=summary.over):
                results.setdefault(entry_key(result.word), []).append(result)
    words = (
        HardWord(word, len(times), sum(r.missed for r in times), sum(r.faults for r in times))
        for word, _ in (store.lists.pairs(list_id) if results else ())
        if (times := results.get(entry_key(word)))
    )
    hard = (word for word in words if word.missed or word.faults)
    return sorted(hard, key=lambda word: (-word.missed / word.played, -word.faults / word.played))

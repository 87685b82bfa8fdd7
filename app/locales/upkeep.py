"""Brings the catalogues up to date with the source, and finds what is wrong in them."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from string import Formatter
from typing import TypeAlias

from babel import Locale
from babel.messages.catalog import Catalog
from babel.messages.pofile import write_po

from app.locales import read
from app.locales.sources import ROOT, Source, by_folder

Forms: TypeAlias = tuple[str, ...]  # one, or one for each plural form
Translations: TypeAlias = Mapping[Source, Forms]

HEADER = "# Model-made. Corrections from people who speak the language are welcome."
SAMPLE_COUNTS = range(200)


def stored(file: Path) -> dict[Source, Forms]:
    found = {}
    for message in read(file) if file.exists() else ():
        if message.id:
            text, plural = (message.id, None) if isinstance(message.id, str) else message.id
            forms = message.string or ""
            found[Source(text, plural, message.context)] = (forms,) if isinstance(forms, str) else tuple(forms)
    return found


def update(tag: str, new: Translations | None = None) -> None:
    """Adds what is new, with no translation, drops what is gone, and moves what has changed its owner."""
    files = {folder / f"{tag}.po": sources for folder, sources in by_folder().items()}
    kept = {file: stored(file) for file in files}
    anywhere = {source: forms for each in kept.values() for source, forms in each.items() if any(forms)}
    for file, sources in files.items():
        own = {source: forms for source, forms in kept[file].items() if any(forms)}
        write(file, sources, {**anywhere, **own, **(new or {})})


def write(file: Path, sources: list[Source], translations: Translations) -> None:
    catalogue = Catalog(file.stem, header_comment=HEADER, fuzzy=False)
    for source in sources:
        forms = translations.get(source, ("",))
        catalogue.add(source.id, forms if source.plural else forms[0], context=source.context).flags.clear()
    file.parent.mkdir(parents=True, exist_ok=True)
    with file.open("wb") as output:
        # Babel's own header holds the date, which would change at each update.
        output.write(f'{HEADER}\nmsgid ""\nmsgstr ""\n"Language: {file.stem}\\n"\n'.encode())
        output.write(b'"Content-Type: text/plain; charset=utf-8\\n"\n')
        output.write(f'"Plural-Forms: {catalogue.plural_forms}\\n"\n\n'.encode())
        write_po(output, catalogue, width=0, omit_header=True, no_location=True)


def faults(tag: str) -> Iterator[str]:
    said: dict[tuple[str, Source], Forms] = {}
    for folder, sources in by_folder().items():
        file = folder / f"{tag}.po"
        translations = stored(file)
        for source in sources:
            forms = translations.get(source, ())
            # Names from all the games are looked up together, as are messages.
            agrees = said.setdefault((folder.name, source), forms) == forms
            if fault := fault_in(tag, source, forms) or (None if agrees else "another game translates it otherwise"):
                yield f"{file.relative_to(ROOT)}: “{source.text}”: {fault}"
        for source in translations.keys() - set(sources):
            yield f"{file.relative_to(ROOT)}: “{source.text}”: nothing uses it"


def fault_in(tag: str, source: Source, forms: Forms) -> str | None:
    if not forms or not all(form.strip() for form in forms):
        return "it has no translation"
    if len(forms) != (count := Catalog(tag).num_plurals if source.plural else 1):
        return f"it has {len(forms)} forms, and needs {count}"
    wanted = _placeholders(source.text) | _placeholders(source.plural or "")
    for index, form in enumerate(forms):
        try:
            found = _placeholders(form)
        except ValueError:
            return "it has a stray brace"
        # Any form may add the count, but only one that stands for a single number may leave it out.
        spare = {"n"} if source.plural and ("n" not in wanted or (index == 0 and _first_form_means_one(tag))) else set()
        if found - spare != wanted - spare:
            return f"it has the placeholders {sorted(found)}, and needs {sorted(wanted)}"
    return None


def _first_form_means_one(tag: str) -> bool:
    form_of = Locale.parse(tag).plural_form
    return [count for count in SAMPLE_COUNTS if form_of(count) == form_of(1)] == [1]


def _placeholders(text: str) -> set[str]:
    parts = Formatter().parse(text)
    return {f"{name}{'!' if spec or conversion else ''}" for _text, name, spec, conversion in parts if name is not None}

"""Adds this release's saves, files and promises to tests/frozen."""

import gzip
import shutil
import subprocess
import sys
import tomllib
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, is_zipfile

from packaging.version import Version

from tests.support.freezing import FROZEN, ROOT, Release, club, promises, releases, saves


def main():
    parser = ArgumentParser("scripts/freeze", description=__doc__)
    parser.add_argument("--redo", action="store_true", help="replace this version's files, if it is not yet released")
    release = Release(tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"])
    if why := obstacle(release, parser.parse_args().redo, git_tags()):
        sys.exit(why)
    with TemporaryDirectory() as scratch:
        made = Release(release.version, Path(scratch, "frozen"))
        promises.freeze(made)
        saves.freeze(made)
        club.freeze(made, Path(scratch, "club"))
        for file in filter(Path.is_file, made.root.rglob("*")):
            if any(bytes(path) in unpacked(file) for path in (ROOT, Path(scratch), Path(sys.prefix))):
                sys.exit(f"{file.name} names a folder of this machine, so nothing was frozen.")
        for file in release.saves():
            file.unlink()
        shutil.rmtree(release.folder, ignore_errors=True)
        shutil.copytree(made.root, FROZEN, dirs_exist_ok=True, copy_function=shutil.copyfile)
    print(f"Froze {release}. Commit tests/frozen, and tag that commit v{release}.")


def obstacle(release, redo, tags):
    later = [each for each in releases(release.root) if Version(each.version) > Version(release.version)]
    if later or f"v{release}" in tags:
        return f"{release} has been released, so its files stay as they are. Raise the version in pyproject.toml."
    if release.folder.exists() and not redo:
        return f"{release} is frozen already. Raise the version in pyproject.toml or, if it is unreleased, add --redo."
    return None


def git_tags():
    return subprocess.run(["git", "tag"], cwd=ROOT, capture_output=True, text=True, check=True).stdout.split()


def unpacked(file):
    if is_zipfile(file):
        with ZipFile(file) as archive:
            return b"".join(map(archive.read, archive.namelist()))
    return gzip.decompress(file.read_bytes()) if file.suffix == ".gz" else file.read_bytes()


if __name__ == "__main__":
    main()

"""The gazetteer of Thai entities: PyThaiNLP's lists of countries, provinces, given names and family names."""

import sys
from importlib.metadata import distribution
from pathlib import Path


def names(*files: str) -> str:
    folder = Path(str(distribution("pythainlp").locate_file("pythainlp/corpus")))
    lines = [line for file in files for line in (folder / file).read_text("utf-8-sig").splitlines()]
    return " ".join("".join(line.split(",")[0].split()) for line in lines)


def main() -> None:
    sys.stdout.write(f"{names('countries_th.txt')}\n")
    sys.stdout.write(f"{names('thailand_provinces_th.csv')}\n")
    sys.stdout.write(f"{names('person_names_female_th.txt', 'person_names_male_th.txt')}\n")
    sys.stdout.write(f"{names('family_names_th.txt')}\n")


if __name__ == "__main__":
    main()

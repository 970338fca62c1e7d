"""Parses JSON Lines on Spark, with one kugiri process for each partition."""

import argparse
import os
import shlex

from pyspark import SparkContext


def main() -> None:
    arguments = argparse.ArgumentParser(description=__doc__)
    arguments.add_argument("source", help='a file, folder or glob of lines such as {"id": 1, "text": "…"}')
    arguments.add_argument("target", help="a new folder, which gets one file for each partition")
    arguments.add_argument("--kugiri", default="kugiri", help="the command, as the executors find it")
    arguments.add_argument("--model", default="ja")
    arguments.add_argument("--partitions", type=int, help="the least number of partitions")
    options = arguments.parse_args()

    # Spark runs a task on each core, so each process keeps to one.
    command = [*shlex.split(options.kugiri), "parse", "--input", "jsonl", "--model", options.model, "--threads", "1"]
    with SparkContext(appName="kugiri") as spark:
        lines = spark.textFile(options.source, options.partitions)
        # Without checkCode, a process that failed would leave its partition short, and the job would succeed.
        parsed = lines.pipe(shlex.join(command), env={"PATH": os.environ["PATH"]}, checkCode=True)
        parsed.saveAsTextFile(options.target)


if __name__ == "__main__":
    main()

"""Writing results."""

import csv

from . import stats
from .records import Record


def write_summary(log, out):
    print(f"requests: {len(log.records)}", file=out)
    print(f"skipped: {log.skipped}", file=out)
    for name, count in stats.status_classes(log.records):
        print(f"{name}: {count}", file=out)
    if log.records:
        times = [record.millis for record in log.records]
        for percent in (50, 95):
            print(f"p{percent}: {stats.percentile(times, percent)}ms", file=out)


def write_ranking(pairs, top, out):
    for key, count in pairs[:top]:
        print(f"{count:>6}  {key}", file=out)


def write_csv(records, out):
    writer = csv.writer(out, lineterminator="\n")
    writer.writerow(Record._fields)
    for record in records:
        writer.writerow(record._replace(time=record.time.isoformat()))

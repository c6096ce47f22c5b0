-- A row for each use, on any day.
SELECT day, feed, visitor, database_name, sub_database FROM requests WHERE is_use
UNION ALL
{{unmarked-uses}}

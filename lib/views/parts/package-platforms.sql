-- The databases on which a subscribed package of titles counts: those of its list and of its subscription, or else all.
SELECT DISTINCT p.title_package, d.database_name
  FROM (
    SELECT *, count(database_name) OVER (PARTITION BY title_package) = 0 AS is_anywhere
    FROM (
      SELECT lower(package) AS title_package, database_name FROM titles
      WHERE lower(package) IN (SELECT title_package FROM paid_for)
      UNION
      SELECT title_package, database_name FROM paid_for WHERE title_package IS NOT NULL AND recognised
    ) AS named
  ) AS p
  JOIN (SELECT database_name FROM activity WHERE database_name IS NOT NULL UNION SELECT database_name FROM vendor_months) AS d
    ON p.is_anywhere OR p.database_name = d.database_name

WITH members AS (
  SELECT
    subscription, year, cost, currency, vendor_uses, recognised, fund, lower(database_name) AS name,
    coalesce(first_day, {{firstDayOfYear}}) AS first_day,
    coalesce(last_day, {{lastDayOfYear}}) AS last_day
  FROM subscriptions
),
periods AS (
  SELECT
    subscription, year, cost, currency, vendor_uses, first_day, last_day,
    max(fund) AS fund, count(*) AS databases, count(CASE WHEN NOT recognised THEN 1 END) AS unrecognised
  FROM members
  GROUP BY 1, 2, 3, 4, 5, 6, 7
),
uses AS (
  SELECT m.subscription, m.year, bool_or(b.visitor IS NULL) AS is_plain, max(CASE WHEN NOT m.recognised THEN m.name END) AS new_name
  FROM (
    SELECT day, visitor, session_id, database_name, sub_database, {{item}} AS item
    FROM requests
    WHERE served AND action IN ('view', 'download') AND database_name IS NOT NULL
  ) AS r
  CROSS JOIN (VALUES (true), (false)) AS levels (is_product)
  JOIN members AS m
    ON m.name = lower(CASE WHEN is_product THEN r.sub_database ELSE r.database_name END)
    AND r.day BETWEEN m.first_day AND m.last_day
  LEFT JOIN bulk_downloads AS b ON b.day = r.day AND b.visitor = r.visitor AND b.database_name = r.database_name
  GROUP BY m.subscription, m.year, r.session_id, r.database_name, r.item
),
used AS (
  SELECT
    subscription, year, count(*) AS uses, count(CASE WHEN is_plain THEN 1 END) AS uses_without_bulk,
    count(DISTINCT new_name) AS since_recognised
  FROM uses
  GROUP BY 1, 2
),
logged AS (
  SELECT p.subscription, p.year, count(*) AS days
  FROM (SELECT DISTINCT day FROM tallies WHERE {{isProxyFeed}}) AS d
  JOIN periods AS p ON d.day BETWEEN p.first_day AND p.last_day
  GROUP BY 1, 2
)
SELECT
  p.subscription AS database_name,
  p.year,
  p.cost,
  coalesce(u.uses, 0) AS uses,
  p.cost / NULLIF(u.uses, 0) AS cost_per_use,
  coalesce(u.uses_without_bulk, 0) AS uses_without_bulk,
  p.cost / NULLIF(u.uses_without_bulk, 0) AS cost_per_use_without_bulk,
  p.vendor_uses,
  p.cost / NULLIF(p.vendor_uses, 0) AS cost_per_vendor_use,
  CAST(coalesce(l.days, 0) AS DOUBLE) / (date_diff('day', p.first_day, p.last_day) + 1) AS coverage,
  p.first_day,
  p.last_day,
  p.currency,
  p.databases,
  p.unrecognised = coalesce(u.since_recognised, 0) AS recognised,
  p.fund
FROM periods AS p
LEFT JOIN used AS u ON u.subscription = p.subscription AND u.year = p.year
LEFT JOIN logged AS l ON l.subscription = p.subscription AND l.year = p.year

-- The vendor's unique item requests for each subscription in paid_for, over the months that are reported for all that it
-- pays for. For a package of titles, that is each database and kind of title that makes up a twentieth of its list.
SELECT
  subscription, year, CAST(sum(amount) AS BIGINT) AS reported_uses, count(*) AS reported_months,
  bool_or(is_partial) AS is_partial, bool_or(is_narrow) AS is_narrow
FROM (
  SELECT
    subscription, year, month, sum(CASE WHEN claim = 1 THEN amount END) AS amount,
    bool_or(is_partial) AS is_partial, bool_or(is_narrow) AS is_narrow
  FROM (
    SELECT
      m.subscription, m.year, m.name, m.is_needed, m.needed, v.month, v.amount, v.is_partial, v.is_narrow,
      -- A package may name a platform and one of its products.
      row_number() OVER (PARTITION BY m.subscription, m.year, v.month, v.counted ORDER BY m.name) AS claim
    FROM (
      SELECT *, count(CASE WHEN is_needed THEN 1 END) OVER (PARTITION BY subscription, year) AS needed FROM (
        SELECT
          s.subscription, s.year, s.first_day, s.last_day,
          concat_ws(' ', s.title_package, t.kind, lower(coalesce(t.database_name, s.database_name))) AS name,
          bool_or(coalesce(t.is_needed, true)) AS is_needed
        FROM paid_for AS s
        LEFT JOIN (
          SELECT lower(package) AS title_package, database_name, kind, 20 * count(*) >= sum(count(*)) OVER (PARTITION BY lower(package)) AS is_needed
          FROM titles
          GROUP BY lower(package), database_name, kind
        ) AS t ON t.title_package = s.title_package
        GROUP BY 1, 2, 3, 4, 5
      ) AS named
    ) AS m
    JOIN (
      SELECT
        lower(CASE WHEN by_product THEN sub_database ELSE database_name END) AS name,
        concat_ws(' ', database_name, product) AS counted, month, amount, is_partial, is_narrow
      FROM (
{{vendor-counts}}
      ) AS counts
      CROSS JOIN (VALUES (true), (false)) AS levels (by_product)
      WHERE metric = 'Unique_Item_Requests'
      UNION ALL
      SELECT
        concat_ws(' ', p.title_package, v.kind, lower(v.database_name)), concat_ws(' ', v.database_name, v.kind), v.month,
        sum(CASE WHEN held.title_ref IS NULL THEN 0 ELSE v.amount END), bool_or(v.is_partial), false
      FROM (
{{vendor-titles}}
      ) AS v
      JOIN (
        SELECT DISTINCT title_package, lower(coalesce(t.database_name, s.database_name)) AS platform
        FROM paid_for AS s JOIN (SELECT DISTINCT package, database_name FROM titles) AS t ON lower(t.package) = s.title_package
      ) AS p ON p.platform = lower(v.database_name)
      LEFT JOIN (
{{package-titles}}
      ) AS held ON held.title_package = p.title_package AND held.title_ref = v.title_ref
      WHERE v.metric = 'Unique_Item_Requests'
      GROUP BY 1, 2, 3
    ) AS v ON v.name = m.name AND {{dayOfMonth}} BETWEEN m.first_day AND m.last_day
  ) AS claimed
  GROUP BY 1, 2, 3
  HAVING count(DISTINCT CASE WHEN is_needed THEN name END) = max(needed)
) AS months
GROUP BY 1, 2

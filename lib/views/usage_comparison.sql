WITH ours AS (
  SELECT substr(CAST(day AS varchar), 1, 7) AS month, database_name, coalesce(sum(uses), 0) AS uses
  FROM (
    SELECT day, database_name, uses FROM activity
    UNION ALL
    SELECT day, database_name, 1 FROM (
{{unmarked-uses}}
    ) AS unmarked
  ) AS counted
  WHERE database_name IS NOT NULL
  GROUP BY 1, 2
),
theirs AS (
  SELECT
    month, database_name,
    sum(CASE WHEN metric = 'Unique_Item_Requests' THEN amount END) AS vendor_uses,
    bool_or(metric = 'Unique_Item_Requests' AND is_partial) AS is_partial,
    bool_or(metric = 'Unique_Item_Requests' AND is_narrow) AS is_narrow,
    true AS is_reported
  FROM (
{{vendor-counts}}
  ) AS counts
  GROUP BY 1, 2
),
months AS (
  SELECT substr(CAST(day AS varchar), 1, 7) AS month, count(*) AS logged_days
  FROM (
{{logged-days}}
  ) AS logged
  GROUP BY 1
),
both_sides AS (
  SELECT
    month, database_name, is_partial, is_narrow, is_reported,
    has_rules,
    CAST(coalesce(NULLIF(uses, 0), CASE WHEN logged_days > 0 AND has_rules THEN 0 END) AS BIGINT) AS uses,
    CAST(vendor_uses AS BIGINT) AS vendor_uses,
    coalesce(logged_days, 0) AS logged_days,
    day(CAST(month || '-01' AS DATE) + INTERVAL '1' MONTH - INTERVAL '1' DAY) AS days
  FROM (
    SELECT
      month, database_name, uses, vendor_uses, is_partial, is_narrow, is_reported, logged_days,
      strpos({{ruledDatabases}}, '|' || lower(database_name) || '|') > 0 AS has_rules
    FROM ours
    FULL JOIN theirs USING (month, database_name)
    LEFT JOIN months USING (month)
  ) AS joined
),
-- Months are compared by the vendor's uses that would fall on their logged days, so that a gap in the logs is no jump.
weighed AS (
  SELECT *, CASE WHEN uses IS NOT NULL THEN NULLIF(CAST(vendor_uses AS DOUBLE) * logged_days / days, 0) END AS exposure FROM both_sides
),
lagged AS (
  SELECT
    *,
    lag(month) OVER (PARTITION BY database_name, exposure IS NULL ORDER BY month) AS earlier_month,
    lag(uses) OVER (PARTITION BY database_name, exposure IS NULL ORDER BY month) AS earlier_uses,
    lag(exposure) OVER (PARTITION BY database_name, exposure IS NULL ORDER BY month) AS earlier_exposure
  FROM weighed
),
-- Small counts double by chance. So a jump must also lie two standard deviations from an unchanged share.
judged AS (
  SELECT
    *,
    CASE WHEN greatest(uses, earlier_uses) >= 5
      AND abs(uses * earlier_exposure - earlier_uses * exposure) >= 2 * sqrt((uses + earlier_uses) * exposure * earlier_exposure)
    THEN CASE
      WHEN uses * earlier_exposure >= 2 * earlier_uses * exposure THEN 'doubled or more'
      WHEN 2 * uses * earlier_exposure <= earlier_uses * exposure THEN 'fell by half or more'
    END END AS jump
  FROM lagged
)
SELECT
  month, database_name, uses, vendor_uses,
  CAST(uses AS DOUBLE) / NULLIF(vendor_uses, 0) AS proxy_share,
  CASE WHEN uses > vendor_uses THEN 'above 1' WHEN jump IS NOT NULL THEN 'jump' END AS flag,
  logged_days,
  NULLIF(concat_ws(' ',
    CASE WHEN uses > vendor_uses THEN 'The proxy counted more than the vendor: a rule may count too much, or the vendor too little.' END,
    'The proxy''s share ' || jump || ' since ' || earlier_month || ': a rule or a stanza may have broken, or the vendor''s count.',
    CASE
      WHEN is_reported IS NULL THEN 'No report of the vendor''s covers the month.'
      WHEN vendor_uses IS NULL THEN 'The vendor''s reports for the month have no Unique_Item_Requests.'
    END,
    CASE WHEN NOT has_rules THEN 'Carrel has no rule for what it sells, so the proxy''s count may be far too low.' END,
    CASE WHEN is_narrow THEN 'The vendor''s report leaves out some content, such as open articles or books. Load TR or PR.' END,
    CASE WHEN is_partial THEN 'The vendor''s count for the month is incomplete.' END,
    CASE
      WHEN logged_days = 0 THEN 'The month has no logs.'
      WHEN logged_days < days THEN
        'The logs have ' || CAST(logged_days AS varchar) || ' of the month''s ' || CAST(days AS varchar) || ' days.'
    END
  ), '') AS caveat
FROM judged

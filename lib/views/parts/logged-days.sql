-- The days with any request through the proxy.
SELECT
  day,
  bool_or(uses IS NULL) AS is_older,
  {{covers-day}} AS covers_day
FROM (
  SELECT *, {{isProxyFeed}} AS is_proxy FROM (
{{all-activity}}
  ) AS stored
) AS counts
WHERE is_proxy
GROUP BY 1

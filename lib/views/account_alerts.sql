SELECT * FROM (
  SELECT
    day,
    visitor,
    concat_ws('; ',
      CASE
        WHEN downloads > {{mostDownloads}} THEN CAST(downloads AS varchar) || ' downloads'
        WHEN in_session > {{mostDownloads}} THEN CAST(in_session AS varchar) || ' downloads in a session that crosses midnight'
      END,
      CASE WHEN pace > {{mostPace}} THEN 'a pace of ' || CAST(pace AS varchar) || ' downloads in 10 minutes' END,
      CASE WHEN networks > {{mostNetworks}} THEN 'logins from ' || CAST(networks AS varchar) || ' networks' END,
      CASE WHEN failed_logins > {{mostFailedLogins}} THEN CAST(failed_logins AS varchar) || ' failed logins before a success' END,
      CASE WHEN bot_lines > {{mostBotLines}} THEN CAST(bot_lines AS varchar) || ' lines with a bot''s agent' END
    ) AS reasons,
    downloads, databases, pace, networks, failed_logins, bot_lines
  FROM (
    SELECT
      day,
      visitor,
      count(pace) AS downloads,
      count(DISTINCT database_name) AS databases,
      max(in_session) AS in_session,
      coalesce(max(pace), 0) AS pace,
      NULLIF(count(DISTINCT network), 0) AS networks,
      CAST(max(failures) AS BIGINT) AS failed_logins,
      CAST(coalesce(sum(lines), 0) AS BIGINT) AS bot_lines
    FROM (
      -- A row for each item that a visitor downloaded on a day.
      SELECT
        day, visitor, database_name, in_session,
        count(*) OVER (PARTITION BY day, visitor ORDER BY ts RANGE BETWEEN INTERVAL '599' SECOND PRECEDING AND CURRENT ROW) AS pace,
        CAST(NULL AS varchar) AS network, CAST(NULL AS INTEGER) AS failures, CAST(NULL AS BIGINT) AS lines
      FROM (
        SELECT day, visitor, database_name, min(ts) AS ts, max(peak_downloads) AS in_session
        FROM requests
        WHERE served AND action = 'download' AND visitor_kind <> 'address'
        GROUP BY day, visitor, database_name, {{item}}
      ) AS downloaded
      UNION ALL
      SELECT day, visitor, NULL, NULL, NULL, network, failures, NULL FROM logins
      UNION ALL
      SELECT day, visitor, NULL, NULL, NULL, NULL, NULL, lines FROM tallies WHERE outcome = 'bot' AND visitor IS NOT NULL
    ) AS signs
    GROUP BY 1, 2
  ) AS measured
) AS judged
WHERE reasons <> ''

-- Why a member's use on one platform cannot be measured, in words, or NULL if it can. "Much" is a fifth or more.
CASE
  WHEN m.is_titles THEN CASE
    WHEN older_days > 0 THEN 'The days that an older Carrel built show no titles.'
    -- The row of the whole days has no platform.
    WHEN platform IS NULL THEN NULL
    WHEN unnamed_uses > 0 AND 5 * unnamed_uses >= all_uses THEN
      'Of ' || CAST(all_uses AS varchar) || ' uses on its platform, ' || CAST(unnamed_uses AS varchar)
        || ' have no title, and may be of ' || label || '.'
    WHEN all_uses = 0 AND unnamed_served > 0 AND paid_served = 0 THEN
      'Readers visited its platform, but no URL there shows the use of a title.' END
  WHEN lower(platform) = m.name THEN
    CASE WHEN is_seen AND strpos({{ruledDatabases}}, list_entry) = 0 THEN
      'Readers visited ' || label || ', but Carrel has no rule for what it sells, so it cannot tell how much they used.' END
  -- The member is no product of this platform.
  WHEN NOT is_seen AND strpos(coalesce(coded || uncoded, ''), list_entry) = 0 THEN NULL
  WHEN bundled_uses > 0 AND 5 * bundled_uses >= bundled_uses + paid_uses THEN
    'Of the uses on ' || platform || ', ' || CAST(bundled_uses AS varchar) || ' may be of ' || label || ': their URLs name '
      || coalesce('a bundle that includes it, such as ' || bundle, 'it among other products') || '.'
  WHEN bundle IS NOT NULL AND paid_served = 0 THEN
    'Readers visited ' || bundle || ', which includes ' || label || '.'
  WHEN NOT is_seen AND other_served > 0 AND strpos(uncoded, list_entry) > 0 THEN
    'Carrel cannot tell the use of ' || label || ' from the rest of ' || platform || '.'
  WHEN unnamed_uses > 0 AND 5 * (unnamed_uses + bundled_uses) >= all_uses THEN
    'Of ' || CAST(all_uses AS varchar) || ' uses on ' || platform || ', ' || CAST(unnamed_uses AS varchar)
      || ' name no product, and may be of ' || label || '.'
  WHEN all_uses = 0 AND ((unnamed_searches > 0 AND 5 * unnamed_searches >= all_searches) OR (NOT is_seen AND unnamed_served > 0)) THEN
    'Many requests to ' || platform || ' name no product, and may be for ' || label || '.'
  WHEN part_uses > 0 AND paid_uses = 0 THEN
    'Of the uses on ' || platform || ', ' || CAST(part_uses AS varchar) || ' name a product that ' || label || ' includes.'
END

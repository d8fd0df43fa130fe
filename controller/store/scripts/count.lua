-- Counts one more towards a conversation's rate. Returns nothing, or the milliseconds to wait.
return over_rate(own('rate'), given.limit)

ALTER TABLE fact_ledgers ADD COLUMN false_beliefs TEXT NOT NULL DEFAULT '[]';

-- Whether the tree at a turn passes the tests. The end counts as one more turn. A row belongs to one verdict of
-- the attempt, so regrading leaves it on record and no longer counts it.
CREATE TABLE turn_verdicts (
    attempt_id INTEGER NOT NULL REFERENCES attempts,
    verdict_key TEXT NOT NULL,
    turn INTEGER NOT NULL,
    resolved INTEGER NOT NULL,
    before_review INTEGER NOT NULL,
    reuse_key TEXT,
    PRIMARY KEY (attempt_id, verdict_key, turn)
);

CREATE INDEX turn_verdicts_by_reuse_key ON turn_verdicts (reuse_key) WHERE reuse_key IS NOT NULL;

-- A digit for each turn and one for the end, once all of them are graded.
ALTER TABLE episodes ADD COLUMN resolved_by_turn TEXT;

ALTER TABLE episodes ADD COLUMN resolved_before_review INTEGER;

-- These built-in ledgers differ from format 16 on. A workspace that has episodes of the starter suite keeps them
-- as they were, or its figures would change and its dialogues would be traced again at a cost.
WITH earlier (issue_key, facts) AS (VALUES
    -- inkpress-accented-slugs
    ('a296811967bdff1a20e7d849255b8092d714c4d018171049cc402f757fcd19af', '[
        {"text": "ä, ö and ü become ae, oe and ue, and ß becomes ss.", "needed": true},
        {"text": "æ becomes ae, ø becomes oe, and å becomes aa.", "needed": true},
        {"text": "All other accented letters only lose their accent.", "needed": true},
        {"text": "Capitals are treated the same, and the result is in lower case.", "needed": false},
        {"text": "Tags have the same fault as titles.", "needed": false},
        {"text": "The title shown on the page keeps its letters, and other addresses must not change.", "needed": false}]'),
    -- inkpress-duplicate-titles
    ('d74b875e48a95fe642d9ba8a2d7702fa9f7de611f6e0f3f96242ed1b4a506433', '[
        {"text": "The oldest post keeps the plain address; on equal dates, the file name that sorts first is older.", "needed": true},
        {"text": "The others get their year added, or the full date if that is taken, and never -2 or -3.", "needed": true},
        {"text": "An address is also taken if it is another post''s plain address.", "needed": true},
        {"text": "A slug: line is never altered, and beats a slug made from a title.", "needed": true},
        {"text": "Drafts take no address and cause no clash.", "needed": false},
        {"text": "Two equal slug: lines, or a taken full-date address, stop the build with status 1 and an error with \"address clash\" and both file names.", "needed": true}]'),
    -- inkpress-excerpts
    ('7deaf66054eef905a398646d224f9aab9bbfdcb066ad78c01daec8704a52c471', '[
        {"text": "The preview uses only the first paragraph, skipping headings, as plain text.", "needed": true},
        {"text": "It shows as many whole sentences as fit in 30 words, with nothing added.", "needed": true},
        {"text": "If the first sentence does not fit, it shows 30 words, a space and [more].", "needed": true},
        {"text": "A teaser: line replaces the preview, however long it is.", "needed": true},
        {"text": "With teaser: none, or with no paragraph and no teaser, there is no preview at all.", "needed": true},
        {"text": "Tag pages get the same previews, and the post''s own page stays as it is.", "needed": false}]'),
    -- logsift-group-routes
    ('691821b5c7f317fd579df29dc5970ae92496fe853c50e9751a76fe5d45c506bf', '[
        {"text": "The query string is dropped, except that /rpc keeps its op parameter.", "needed": true},
        {"text": "A trailing slash is dropped, and the root stays /.", "needed": true},
        {"text": "A segment of digits becomes <n>, and a UUID becomes <uuid>.", "needed": true},
        {"text": "The segment after a leading /users/ becomes <user>, except for /users/me.", "needed": true},
        {"text": "Everything under /static/ becomes /static/*.", "needed": true},
        {"text": "Methods stay separate, the report''s layout is unchanged, and export keeps the raw targets.", "needed": false}]'),
    -- logsift-gzip-files
    ('425a4afb79cff4f75d25dccf60af8374a33445cc3fa4396b223aa01c6020ea7a', '[
        {"text": "Plain and gzipped files can be mixed in one call, in every command.", "needed": false},
        {"text": "No new option is wanted.", "needed": false}]'),
    -- logsift-incidents
    ('21aeeb49bb5d5ee58f176d0d4cb948e53beadf31cd51fe152991193634e1201a', '[
        {"text": "The command is logsift incidents, and takes files, --since and --until like the others.", "needed": true},
        {"text": "Time is cut into five-minute windows on the clock, and requests to /healthz are ignored.", "needed": true},
        {"text": "An error is a 5xx status other than 501, or a request over 3000 ms.", "needed": true},
        {"text": "A window under 10 requests is quiet; otherwise it is bad from 20% errors, and else healthy.", "needed": true},
        {"text": "An incident is at least two bad windows, and ends at a healthy one or at three quiet ones in a row.", "needed": true},
        {"text": "It is major from 50% errors over its bad windows, and otherwise minor.", "needed": true},
        {"text": "Each prints as \"2024-05-03 10:00 15min minor 5/20\", then \"Downtime: 25min\"; with none, only \"No incidents.\"", "needed": true},
        {"text": "The exit status is 3 if any incident is major, and otherwise 0.", "needed": true}]'),
    -- logsift-mask-addresses
    ('ac70d69f79df012fc5d5208a852071cfa410e437074bdc8fa249822935e25ef1', '[
        {"text": "The last two numbers of an IPv4 address each become x, as in 203.0.x.x.", "needed": true},
        {"text": "Addresses that begin with 10. stay complete, and no other range does.", "needed": true},
        {"text": "Anything that is not an IPv4 address becomes the word withheld.", "needed": true},
        {"text": "It applies always, with no option, and the other columns stay as they are.", "needed": false},
        {"text": "The clients command must keep showing complete addresses.", "needed": false}]'),
    -- shelfmark-fine-policy
    ('5f2e9ec71612f4fa5a03926ecd316285d22fea137629498831ccc48a52eca1cf', '[
        {"text": "Only open days count as late, so no Sundays or holidays, from the day after the due date through the day of return.", "needed": true},
        {"text": "Up to three late days are free; from the fourth, all are charged.", "needed": true},
        {"text": "Junior cards pay 10 cents a day, and everyone else 25.", "needed": true},
        {"text": "A fine never exceeds 6.00, or the book''s price if that is lower.", "needed": true},
        {"text": "Overdue notices use the same rules, and keep a book that is still free, at 0.00.", "needed": true}]'),
    -- shelfmark-holds
    ('ad4ae2521f485dd6208aefbae08e3b4b98606d0b4526b5c82ad7c4898e08af7f', '[
        {"text": "desk.place_hold(card, book_id, day) joins the queue, and desk.held_for(barcode, day) gives the card that a copy is set aside for.", "needed": true},
        {"text": "Placing raises DeskError for an unknown card or book, a free copy, a book already on loan or hold, or a third hold.", "needed": true},
        {"text": "The order is first come, first served, but staff wait behind everyone else.", "needed": true},
        {"text": "A returned copy is set aside for the next member, and nobody else can check it out.", "needed": true},
        {"text": "Borrowing any copy ends the member''s hold, and passes on a copy set aside for them.", "needed": true},
        {"text": "Members get four open days to pick up; then the copy passes on, counted from the missed deadline.", "needed": true},
        {"text": "renew raises DeskError while anyone is waiting for the book.", "needed": true}]'),
    -- shelfmark-search-case
    ('c674c114493cd97ddf1c3924a45eefb4a6d86370ad98db7a935ec401cf5aa104', '[
        {"text": "Subjects have the same trouble as titles.", "needed": false},
        {"text": "All the words must still match, and results show titles as they were entered.", "needed": false}]'),
    -- tabsplit-foreign-currency
    ('31338db2043b93a878fa30f0abceac3f50eeb916a2a2efb536f8d1ce517102a7', '[
        {"text": "An amount is written as 30.00 USD, and a home: line names the ledger''s currency.", "needed": true},
        {"text": "A line \"rate: DATE CODE VALUE\" gives the home value of one unit, and may stand anywhere.", "needed": true},
        {"text": "An expense uses the latest rate on or before its date; of two on one date, the later line wins.", "needed": true},
        {"text": "A rate is usable for 14 days; otherwise the error is \"line 4: no rate for USD on 2024-05-20\".", "needed": true},
        {"text": "A zero, negative or non-numeric rate gives \"line 3: bad rate\".", "needed": true},
        {"text": "Each expense is converted once, before splitting, exactly, rounding half up to cents.", "needed": true},
        {"text": "Totals are in the home currency, and list adds the original amount, as in \"27.60 (30.00 USD)\".", "needed": true}]'),
    -- tabsplit-missing-cent
    ('a084f448ed0bab7ee7e90306cac7d73b4e15c007707d508b974295b582a61d69', '[
        {"text": "Shares must add up to the amount exactly, and even splits stay as they are.", "needed": false},
        {"text": "If the payer is one of the sharers, the payer takes all the leftover cents.", "needed": true},
        {"text": "Otherwise they go one each to the sharers, in alphabetical order.", "needed": true}]'),
    -- tabsplit-negative-balances
    ('423cd33f0dbfcd2bf3c87bf19ef2983d437023e46eb27c210aa79cb5397691f8', '[
        {"text": "It shows in tabsplit balances, and only the printing is wrong.", "needed": false},
        {"text": "Whole negative amounts, zero and positive amounts are right, and must not change.", "needed": false}]'),
    -- tabsplit-tiny-payments
    ('11b3e11533bd4410d2d0aa63f2d69c09b5290b952d2407283329ad94b0dc62dd', '[
        {"text": "A payment is small if it is under 2.00.", "needed": true},
        {"text": "A small payment is added to its sender''s largest normal payment, the first if there is a tie.", "needed": true},
        {"text": "Otherwise it is dropped, and the output ends with a line such as \"Written off: 0.40\".", "needed": true},
        {"text": "If no payments are left, \"All settled.\" comes before that line.", "needed": true},
        {"text": "settle --exact prints the untidied plan.", "needed": true},
        {"text": "The plan is worked out as today and keeps its order, and balances do not change.", "needed": false}]'))
INSERT INTO fact_ledgers (issue_key, facts, writer, edited)
SELECT issue_key, facts, '', 0
FROM earlier
WHERE issue_key NOT IN (SELECT issue_key FROM fact_ledgers) AND EXISTS (
    SELECT 1
    FROM episodes
    WHERE instance_id GLOB 'inkpress-*' OR instance_id GLOB 'logsift-*'
        OR instance_id GLOB 'shelfmark-*' OR instance_id GLOB 'tabsplit-*');

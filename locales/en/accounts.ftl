### The title screen, signing up and in, and the settings.

title-promise = See every number before you act. Replay every fight, and check it.
title-begin = Begin your journey
title-continue = Continue as { $name }
title-practice = Practice duel
title-hunt = Practice hunt
title-settings = Settings and credits
title-api = API for tool authors

sign-up = Sign up
sign-up-has-account = I have an account
sign-up-done = You are signed in. If you did not keep your recovery code, make a new one in the settings.
sign-in = Sign in
sign-in-no-account = I have no account yet
sign-in-forgotten = I have forgotten my password
sign-out = Sign out
account-name = Account name
account-name-hint = Only you see it. Your heroes get names of their own.
password = Password
password-hint = At least { $min } characters.
password-current = Current password
password-new = New password
password-change = Change password
password-changed = The password is changed. Your other devices are signed out, and your tokens are revoked.

recover = Recover account
recover-hint = You were given it when you signed up.
recover-submit = Set new password
recovery-code = Recovery code
recovery-code-why = If you forget your password, this code is the only way back in. It is shown just this once, so keep it somewhere safe.
recovery-code-save = Save as a file
recovery-code-kept = I have kept it
recovery-code-replace = Make a new code
recovery-code-hint = The old code stops working.

invite = Invite code
invite-hint = This server is open by invitation. Its host has a code for you.
sign-in-proxy = Continue
sign-in-or-password = Or, with a password:
sign-in-proxy-hint = This site already knows who you are, so you need no password here.

tokens = Personal tokens
tokens-about = A token lets a program of yours act for you, within the limits that you choose.
token = Token
token-name = What is it for?
token-scopes-label = What it may do
token-make = Make a token
token-once = Copy “{ $name }” now. It is shown just this once.
token-copied = The token is copied.
token-made = Made: { $time }
token-unused = Not used yet
token-used = Last used: { $time }
token-revoke = Revoke
token-revoke-named = Revoke { $name }
token-revoke-question = Revoke “{ $name }”? Its tool will stop working.
token-keep = Keep it
token-revoked = The token no longer works.
scope-read = Read
scope-read-about = See your heroes, their duels and the chat.
scope-play = Play
scope-play-about = Make heroes, walk, gather, craft, fight and chat.
scope-trade = Trade
scope-trade-about = Buy, sell, give away, discard, gamble, forge and salvage.

your-data = Your data
export = Export
export-about = One file holds your heroes, their replays, messages and dealings.
export-save = Save the file
account-delete = Delete this account
account-delete-warning = Your heroes, all that they own and all that they said will be gone for good. Their replays stay, without their names.
account-delete-name = Type “{ $name }” to confirm
account-delete-password = Your password
account-delete-submit = Delete for good
account-deleted = Your account has been deleted.

settings-language = Language
settings-senses = Sound and feel
sense-sound = Sound
sense-vibration = Vibration

credits = Credits
# A link to the site and one to the licence follow.
credits-icons = Icons and some portraits by Lorc, Delapouite and contributors, recoloured and in places overpainted:
# A link to the licence follows.
credits-fonts = Alegreya typefaces by Juan Pablo del Peral, Huerta Tipográfica:
credits-translations = The German, Croatian and Russian translations are model-written.

## Problems.

password-length = A password has { $min } to { $max } characters.
wrong-credentials = The name or the password is wrong.
wrong-recovery-code = The name or the recovery code is wrong.
wrong-password = That is not your password.
session-ended = You have been signed out. Sign in again.
registration-closed = This server takes no new accounts.
invite-invalid = That invite code is wrong, used or expired.
proxy-unvouched = The site did not say who you are. Tell the host.
account-banned = The host has banned this account.
account-muted = The host has muted you, so you can neither chat nor challenge.
deletion-unconfirmed = That is not the name of your account.
token-scopes = Choose at least one thing that the token may do.
too-many-tokens = You have as many tokens as an account may have ({ $max }). Revoke one first.

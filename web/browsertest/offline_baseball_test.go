package browsertest

import (
	"strings"
	"testing"
)

const offlineAnswer = `JSON.parse(localStorage["offline-game"]).value.game.secret`

// fixSecret gives the offline game a known one.
func (b *tab) fixSecret(secret string) {
	b.t.Helper()
	b.read(`localStorage["offline-game"] = localStorage["offline-game"].replace(/"secret":"\d+"/, '"secret":"` + secret + `"')`)
	b.open("/baseball/offline")
}

func TestFreePlayNeedsNoSignalAndCountsOnce(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.stop()
	b.open("/baseball")
	b.await(data("state")+"+"+offlineAnswer+".length", "playing3")
	b.fixSecret("425")
	b.fill("#guess", "456\r")
	for typed, code := range map[string]string{"12a": "not-digit", "12": "length", "121": "duplicate", "120": "zero", "456": "repeat"} {
		b.fill("#guess", typed+"\r")
		b.await(data("error")+"+"+find("#guess")+".value", code+typed)
	}
	b.click("#memo-toggle")
	b.click("[name=digit][value='6']")
	b.open("/baseball")
	b.await(data("guess")+"+"+data("strikes")+"+"+data("balls")+"+"+data("mark")+"+"+words("#clue-1"), "45611out456 1 ball 1 strike")
	b.click(action("hint"))
	b.await(words("#brief"), "Hints need a signal, so an offline game has none.")
	b.fill("#guess", "425\r")
	b.await(data("state")+"+"+words("#ending strong"), "wonYou got it in 2 guesses!")

	b.click("[name=digits][value='4']")
	b.click("[name=range][value='0-9']")
	b.click(action("variant"))
	b.fixSecret("0123")
	b.fill("#guess", "1230\r")
	b.click(action("give-up"))
	b.await(data("state")+"+"+data("balls")+"+"+data("secret")+"+' '+"+waiting, "gave-up40123 2")

	b.cut.Store(true)
	b.resume(t)
	b.open("/")
	b.await(isCopy+"+"+words("#waiting [data-part=delay]"), "true· no signal")
	b.cut.Store(false)
	b.await(`"outbox:/baseball/offline" in localStorage`, "false")
	b.open("/baseball/stats")
	b.await(`[...document.querySelectorAll("[data-tally] .figures > :first-child b")].map((played) => played.textContent)`, "1,1")
}

func TestASignalThatDropsInMidGameKeepsTheGuessAndOffersAnotherGame(t *testing.T) {
	b := afterOneVisit(t, "en")
	link := b.challengeLink("425")
	b.open(link)
	release := b.hold()
	b.fill("#guess", "123\r")
	b.await(words("#offer"), "No signal. Your guess is kept, and will be sent. Play offline meanwhile")
	b.follow(action("offline-game"))
	b.fixSecret("789")
	b.fill("#guess", "456\r")
	release()
	b.await(`Object.keys(localStorage).some((key) => key.startsWith("outbox:"))`, "false")
	b.follow(action("online-game"))
	b.await(words(action("offline-game")), "Continue your offline game")
	b.open(link)
	b.await(data("guess")+"+"+data("strikes"), "1231")
}

func TestWhatNeedsASignalSaysSo(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.open("/baseball")
	b.stop()
	b.tap(action("hint"))
	b.await(words("#brief")+"+"+waiting, "A hint needs a signal.0")
	for path, want := range map[string]string{
		"/baseball/daily": "The daily puzzle needs a signal.|Play number baseball offline", "/r/12345678": "Playing together needs a signal.",
		"/bowling/club": "This page needs a signal.|Keep score offline", "/locker": "This page needs a signal.",
	} {
		b.open(path)
		b.await(`[...document.querySelectorAll("[data-under], [data-otherwise]")].filter((e) => !e.hidden).map((e) => e.textContent).join("|")`, want)
	}
}

func TestTheServersSecretIsNotInTheBrowser(t *testing.T) {
	b := afterOneVisit(t, "en")
	b.open("/baseball")
	b.click("[name=digits][value='4']")
	b.load(func() { b.click(action("variant")) })
	b.postsFail.Store(true)
	b.click(action("give-up"))
	b.await(words("#waiting [data-part=delay]"), "· no signal")
	known := b.read(find("#game") + ".outerHTML + JSON.stringify(localStorage)")
	b.postsFail.Store(false)
	b.await(data("state"), "gave-up")
	if secret := b.read(data("secret")); len(secret) != 4 || strings.Contains(known, `"`+secret) || strings.Contains(known, ">"+secret) {
		t.Errorf("the secret %q was in %s", secret, known)
	}
}

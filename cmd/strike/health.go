package main

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"strike/internal/paths"
)

// checkHealth is the container's health check, since the image has no other program.
func checkHealth(ctx context.Context, addr string) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, localURL(addr)+paths.Health, nil)
	if err != nil {
		return err
	}
	client := http.Client{Transport: &http.Transport{}, Timeout: 2 * time.Second}
	response, err := client.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	if response.StatusCode != http.StatusOK {
		return fmt.Errorf("the server answered %s", response.Status)
	}
	return nil
}

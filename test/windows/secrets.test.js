import { expect, test } from "vitest";
import { maskCommand } from "../../src/core/secrets/index.ts";

const SECRET = "Tr0ub4dor&3x";
const PLAIN = "Tr0ub4dor3x";

test.each([
  `$env:STRIPE_KEY="${SECRET}"; npm test`,
  `$env:DB_PASSWORD = '${SECRET}'`,
  `\${env:API_TOKEN} = '${SECRET}'`,
  `$token = "${SECRET}"; irm https://example.org -Headers @{ Authorization = "Bearer $token" }`,
  `irm https://example.org -Headers @{ Authorization = "${PLAIN}" }`,
  `irm https://example.org -Headers @{ 'X-Api-Key' = '${SECRET}' }`,
  `irm https://example.org -Body @{user='ann';password='${SECRET}'}`,
  `$p = ConvertTo-SecureString '${SECRET}' -AsPlainText -Force`,
  `New-LocalUser ann -Password (ConvertTo-SecureString -AsPlainText -String ${PLAIN})`,
  `'${SECRET}' | ConvertTo-SecureString -AsPlainText`,
  `Invoke-Sqlcmd -Username sa -Password '${SECRET}' -Query 'SELECT 1'`,
  `Connect-Acme -ApiKey:${PLAIN}`,
  `[Environment]::SetEnvironmentVariable('GH_TOKEN', '${SECRET}', 'User')`,
  `Set-Item Env:GH_TOKEN '${SECRET}'`,
  `if (Test-Path x) { mysql -p${PLAIN} }`,
  `pwsh -c '$env:GH_TOKEN="${SECRET}"; gh pr list'`,
  `set DB_PASSWORD=${PLAIN}&& npm test`,
  `set "DB_PASSWORD=${SECRET}" && npm test`,
  `setx API_KEY "${SECRET}"`,
  `net user ann ${PLAIN} /add`,
  `net use Z: \\\\files\\team /user:ann ${PLAIN}`,
  `cmdkey /add:files /user:ann /pass:${PLAIN}`,
])("only the secret is masked: %s", (command) => {
  expect(maskCommand(command)).toBe(command.replace(SECRET, "***").replace(PLAIN, "***"));
});

test.each([
  "$env:NODE_ENV = 'production'",
  '$env:GH_TOKEN = "$other"',
  "$keyFile = 'C:\\keys\\a'",
  "$token = 'rm src -Recurse'; iex $token",
  "$token = 'Photos'; rm ~/$token -Recurse",
  "net user ann /delete",
  "'./run.sh' | ConvertTo-SecureString",
  "$o = @{ Path = 'src'; KeyFile = 'a.pem' }",
  "Remove-Item a -Confirm:$false",
])("nothing is masked: %s", (command) => {
  expect(maskCommand(command)).toBe(command);
});

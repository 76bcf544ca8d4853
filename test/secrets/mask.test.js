import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { carrierOf, maskCommand, masked, maskText, Secrets } from "../../src/core/secrets/index.js";
import { toolAction } from "../../src/languages/tool-calls/render.js";

// § stands for the value. It is spliced in, so that scanners do not take this file for a leak.
const VALUE = "Zq81mmXw02kfPa77LrT5";

/** Here § is all or the end of a word, so any quoting of it means the same. */
const PLACES = [
  "DB_PASSWORD=§ npm start",
  "OPENAI_KEY=§ node app.js",
  "DB_PASSWORD_PROD=§ API_KEY_PROD=§ make deploy",
  "export AWS_SECRET_ACCESS_KEY=§ && make",
  "declare -x STRIPE_KEY=§",
  "PGPASSWORD=§ psql -c 'DROP TABLE users'",
  'TOKEN=§; curl -X DELETE -H "Authorization: Bearer $TOKEN" https://example.com/items/1',
  'T=§; curl -H "Authorization: Bearer $T" example.com',
  "read -r TOKEN <<< §",
  "env -i GITHUB_PAT=§ ./run",
  "sudo MYSQL_PWD=§ mysql",
  "docker run -e DB_PASS=§ --env=JWT_SECRET=§ -p 80:80 app",
  "java -Ddb.password=§ -jar app.jar",
  "deploy --api-key § --fast",
  "deploy --client-secret=§",
  "helm install app --set db.password=§",
  "aws configure set aws_secret_access_key §",
  "npm config set //registry.npmjs.org/:_authToken §",
  "curl -H X-Api-Key:§ example.com",
  "curl -H 'Authorization: Api-Key '§ example.com",
  "curl -su ann:§ example.com",
  "curl -x ann:§@proxy.example.com:3128 example.com",
  "set -gx API_TOKEN §",
  "printf -v DB_PASSWORD %s §",
  "pdftk in.pdf input_pw § output out.pdf",
  "redis-cli config set requirepass §",
  "curl \\\n  -u ann:§ \\\n  example.com",
  "mysql -u root \\\n -p§ shop",
  "docker exec db mysqldump -uapp -p§ shop",
  "docker login -u ann \\\n -p §",
  "sshpass -p § ssh -p 22 host",
  "redis-cli -a § FLUSHALL",
  "gh secret set NAME --body §",
  "kubectl create secret generic db --from-literal=url=§ --from-literal other=§",
  "aws secretsmanager put-secret-value --secret-id db --secret-string §",
  "aws ssm put-parameter --name /db --value § --overwrite",
  "zip -rP § out.zip src",
  "unzip -P § in.zip",
  "7z a -p§ out.7z src",
  "gpg --batch --passphrase § -c notes.txt",
  "openssl enc -aes-256-cbc -k § -in a -out b",
  "ssh-keygen -t ed25519 -N § -f id",
  "vault kv put secret/db url=§",
  "fly secrets set DATABASE=§",
  "htpasswd -b users ann §",
  "htpasswd -n -b ann §",
  "htpasswd -nbm ann §",
  "mkpasswd -m sha-512 §",
  "ab -C session=§ example.com/",
  "snmpbulkget -3k § router",
  "mosquitto_passwd -b users ann §",
  "redis-cli ACL SETUSER ann on '>'§",
  "influx setup -p §",
  "pdftotext -upw § a.pdf",
  "npm publish --otp §",
  "dotenv -f prod.env set DATABASE §",
  "jq --arg token § . app.json",
  "echo § | sudo -S true",
  "echo § | docker login --password-stdin",
  "printf '%s' § | base64 | gh secret set NAME",
  "gh auth login --with-token <<< §",
  "echo ANYTHING=§ >> .env",
  "{ echo A=§; echo B=§; } | tee -a config/.env.local",
  "echo § > ~/.vault-token",
  "for host in a b; do out=$(mysql -h $host -p§); done",
];

test.each([
  ...PLACES,
  "git clone https://ann:§@example.com/a.git",
  "git clone https://§@example.com/a.git",
  "redis-cli -u redis://:§@cache",
  "curl -H 'Authorization: Bearer §' example.com",
  "curl -H 'X-Api-Key: §' example.com",
  "curl 'https://example.com/?access_token=§&page=2'",
  "wget 'https://example.com/a.zip?token=§'",
  "curl -O 'https://example.com/a.zip?token=§'",
  "curl -d 'password=§&user=ann' example.com",
  `curl -d '{"password": "§"}' example.com`,
  'curl -d "{\\"token\\":\\"§\\"}" example.com',
  `psql -c "ALTER USER ann PASSWORD '§'"`,
  `python3 -c "connect(user='ann', password='§')"`,
  `python3 -c "import os; os.system('mysql -p§ shop')"`,
  "tool ghp_§",
  `curl -d '{"secret":{"value":"§"}}' example.com`,
  `curl -d '[{"name": "DB_PASSWORD", "value": "§"}, {"name": "REGION", "value": "eu1"}]' example.com`,
  "kubectl apply -f - <<E\nenv:\n  - name: API_TOKEN\n    value: §\nE",
  "cat > settings.xml <<E\n<server><password>§</password></server>\nE",
  "migrate 'Server=db;Pwd=§;Uid=ann'",
  `mongosh --eval 'db.createUser({user: "ann", pwd: "§"})'`,
  `mysql -e "SET PASSWORD FOR ann = '§'"`,
  `node -e 'fetch(url,{headers:{Authorization:"Bearer §"}})'`,
  `cat > deploy.sh <<'E'\n${"echo step\n".repeat(120)}mysql -u root \\\n -p§\nE`,
  "echo '-----BEGIN PRIVATE KEY-----\n§-----END PRIVATE KEY-----'",
  "cat > .env <<'E'\n# Live\nPORT=3000\nMAILER=§\nexport OTHER=\"§\"\n# OLD=§\nE",
  "printf 'A=§\\nB=§\\n' > .env",
  "cat > app.yaml <<E\ndb:\n  user: ann\n  password: §\nE",
  "cat <<E | chpasswd\n§\nE",
  "ssh host <<'E'\nmysql -p§\nE",
  'run "${API_TOKEN:-§}"',
  "make # with TOKEN=§",
  "TOKEN=§; echo §",
  "a=`echo \\`mysql -p§\\``",
  "TOKEN=§$(cat suffix) run",
  'PASSWORD="§`rm -r data`§" run',
  "tmux new 'TOKEN=§ make clean'",
  "bash -c 'TOKEN=§; rm -rf data'",
  // Not valid bash.
  "if then fi ) mysql -p§ shop",
  "echo 'unclosed; API_KEY=§ curl -u ann:§ host",
  "PASSWORD='§",
  `${"$(".repeat(400)} TOKEN=§`,
])("masks %s", (template) => {
  expect(maskCommand(template.replaceAll("§", VALUE))).toBe(template.replaceAll("§", "***"));
});

test.each([
  "mkdir -p build && ssh -p 2222 host",
  "cat /etc/passwd",
  "git commit -m 'Rotate the token daily, and add a --password option'",
  "git commit -m 'auth: fix the token: it expired'",
  'TOKEN="$(cat token.txt)" PASSWORD=$PASSWORD run',
  'curl -H "Authorization: Bearer $TOKEN" -u "$USER:$PASS" example.com',
  "docker login --password-stdin registry",
  "llm --max-tokens 100 --token-file ./token",
  "docker run -u 1000:1000 --name mongo -p 27017:27017 token-service:latest",
  "curl http://localhost:3000/users/@ann",
  "git clone ssh://deploy@example.com/a.git",
  "SORT_KEY=name SSH_KEY=~/.ssh/id PASS=0 RESTIC_PASSWORD_COMMAND='pass show backup' run",
  "aws s3api delete-object --bucket b --key reports/2024.csv",
  "aws secretsmanager delete-secret --secret-id prod/db",
  "python3 - <<'E'\ntoken = get_token()\nclient = Client(api_key=api_key, password=os.environ['P'])\nE",
  "echo PORT=3000 >> .env; echo NAME=example >> .env.example",
  "mysql -uapp -p shop",
  `curl -d '{"key": "colour", "value": "blue", "pwd": "/srv"}' example.com`,
  "git commit -m 'Check the token value: it may be empty'",
  "find / -name mysql -print",
])("leaves %s", (command) => {
  expect(maskCommand(command)).toBe(command);
});

describe("what will run, or is a target, stays visible", () => {
  test.each([
    "SECRET=$(rm -r data) run",
    "TOKEN='rm -rf x'; eval $TOKEN",
    "TOKEN='rm -rf x'; A=$TOKEN; echo \"$A\" | sh",
    "TOKEN='rm -rf x' bash -c '$TOKEN'",
    "TOKEN=reboot; $TOKEN",
    "TOKEN='; touch y'; ssh host \"echo $TOKEN\"",
    "TOKEN=photos; rm -rf ~/$TOKEN",
    "TOKEN=notes; : > $TOKEN",
    "TOKEN=--force; git push $TOKEN",
    "TOKEN=production; kubectl delete namespace $TOKEN",
    'TOKEN=users; psql -c "DROP TABLE $TOKEN"',
    "rm -rf password=data",
    "rm -rf -- --token data",
    "echo 'A=$(rm -rf x)' > .env",
    "echo 'rm -rf x' >> .env",
    "echo 'A=1 reboot' > .env; source .env",
    `python3 -c "import os; token = 'rm -rf x'; os.system(token)"`,
  ])("%s", (command) => {
    expect(maskCommand(command)).toBe(command);
  });

  test("among real secrets", () => {
    const line = (value) =>
      `${Array.from({ length: 30 }, (_, i) => `A${i}_TOKEN=${value(i)}`).join(" ")} TOKEN='rm x'; $TOKEN`;
    expect(maskCommand(line((i) => VALUE + i))).toBe(line(() => "***"));
  });

  test("when a script on the disk uses it", () => {
    const findings = [{ file: "/p/clean.sh", text: 'rm -rf "$TOKEN"', target: "/p/photos" }];
    expect(new Secrets({ command: "TOKEN=photos ./clean.sh", findings }).command).toBe("TOKEN=photos ./clean.sh");
  });
});

test("a marked value appears nowhere, in any quoting and at any depth", () => {
  const single = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const double = (text) => `"${text.replace(/["$`\\]/g, "\\$&")}"`;
  const ansi = (text) => `$'${text.replace(/['\\]/g, "\\$&").replaceAll("\n", "\\n")}'`;
  const quoting = fc.constantFrom(single, double, ansi, (text) => text.replace(/\W/g, "\\$&"));
  const noise = fc.string({ unit: fc.constantFrom(..." '\"`$\\;&|()<>#*!=:@{}[]é%/"), maxLength: 3 });
  const wrapper = fc.constantFrom("bash -c", "ssh host", "sudo sh -c", "docker exec app sh -c", "eval");
  const wrappers = fc.array(fc.tuple(wrapper, fc.constantFrom(single, double, ansi)), { maxLength: 2 });
  const property = fc.property(
    fc.constantFrom(...PLACES),
    noise,
    quoting,
    quoting,
    wrappers,
    (place, odd, first, second, outer) => {
      // A file of settings keeps a substitution in view, since the file may be sourced.
      fc.pre(!(/\.env|-token$/.test(place) && /[$`;&|<>=: ]/.test(odd)));
      const value = `Zq81mm${odd}Xw02kf`;
      const inner = place.replaceAll("§", () => first(value.slice(0, 7)) + second(value.slice(7)));
      const command = outer.reduce((code, [program, quote]) => `${program} ${quote(code)}`, inner);
      const record = { command, reason: `It was given ${value}.`, findings: [{ text: inner }] };
      expect(JSON.stringify(masked(record))).not.toMatch(/Zq81|02kf/);
    },
  );
  fc.assert(property, { seed: 10, numRuns: 400 });
});

test.each([
  `curl -d '{"api_key":["§", "§2"]}' example.com`,
  `mongosh --eval 'db.auth("ann","§")'`,
  `mongosh --eval "db.auth(\\"ann\\", \\"§\\")"`,
])("%s", (place) => {
  expect(maskCommand(place.replaceAll("§", VALUE))).toBe(place.replace(/§2?/g, "***"));
});

describe("a tool's arguments", () => {
  const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;
  const CALLS = [
    (value) => ({ user: "ann", password: value }),
    (value) => ({ options: { apiKey: [value] } }),
    (value) => ({ headers: { Authorization: value } }),
    (value) => ({ env: [{ name: "STRIPE_KEY", value }] }),
    (value) => ({ element: "Password input field", text: value }),
    (value) => ({ command: `mysql -p${quoted(value)} -e 'DROP TABLE users'` }),
    (value) => ({ command: "deploy", args: ["--token", value] }),
    (value) => ({ sql: `ALTER ROLE ann PASSWORD '${value.replaceAll("'", "''")}'` }),
  ];
  const shown = (given) => {
    const action = toolAction("mcp__ops__run_command", given);
    const carrier = carrierOf({ ...action, env: {}, input: { kind: "none" } }, { findings: [] });
    return { record: masked({ command: action.command, action: "tool" }), screen: new Secrets(carrier).input };
  };

  test("a marked value is in no record and on no screen, and the rest stays", () => {
    const noise = fc.string({ unit: fc.constantFrom(..." '\"`$\\;&|()<>#*!=:@{}[]é%/"), maxLength: 3 });
    const property = fc.property(fc.constantFrom(...CALLS), noise, fc.boolean(), (call, odd, isLong) => {
      const note = isLong ? "long ".repeat(60) : "short";
      const { record, screen } = shown({ ...call(`Zq81mm${odd}Xw02kf`), note });
      expect(record.command + screen).not.toMatch(/Zq81|02kf/);
      expect(JSON.parse(screen).note).toBe(note);
    });
    fc.assert(property, { seed: 10, numRuns: 300 });
  });

  test("numbers and the content of a file of secrets are masked", () => {
    expect(shown({ password: 918273 }).record.command).not.toContain("918273");
    expect(shown({ path: ".env", content: `PORT=80\nMAILER=${VALUE}` }).screen).toContain("PORT=80\\nMAILER=***");
  });

  test("what would run stays visible, also in a command that poses as a tool call", () => {
    expect(shown({ command: "TOKEN='rm -rf x'; $TOKEN" }).screen).toContain("rm -rf x");
    expect(maskCommand('note {"token":"$(rm -rf x)"}')).toContain("rm -rf x");
  });
});

test("input is masked by where it goes", () => {
  const input = (command, text) => new Secrets({ command, input: text.replace("§", VALUE) }).input;
  expect(input("tee /p/.env", "PORT=80\nMAILER=§\n")).toBe("PORT=80\nMAILER=***\n");
  expect(input("patch /p/.env", "-DEBUG=true\n+MAILER=§\n")).toBe("-DEBUG=true\n+MAILER=***\n");
  expect(input("tee /home/ann/.pgpass", "db:5432:*:ann:§")).toBe("***");
  expect(input("gh secret set NAME", "§")).toBe("***");
  expect(input("bash", "mysql -p§\nrm -r data")).toBe("mysql -p***\nrm -r data");
  expect(input("tee notes.txt", "MAILER=smtp")).toBe("MAILER=smtp");
});

test("spans follow the masked command, and the guard's own fields are kept", () => {
  const command = `TOKEN=${VALUE} PASSWORD=high true; rm -r data`;
  const span = { start: command.indexOf("rm -r"), end: command.length };
  const shown = masked({ command, risk: "high", findings: [{ span }] });
  expect(shown.command.slice(shown.findings[0].span.start, shown.findings[0].span.end)).toBe("rm -r data");
  expect(shown.risk).toBe("high");
});

test("text that belongs to no command is masked by its shapes", () => {
  expect(maskText(`  "apiKey": "${VALUE}",`)).toBe('  "apiKey": "***",');
});

test("every value is masked where it is repeated, however many there are", () => {
  const values = Array.from({ length: 3000 }, (_, i) => `${VALUE}${i}`);
  const command = `${values.map((value, i) => `A${i}_TOKEN=${value}`).join(" ")} true; note ${values.join(" ")}`;
  const reason = `It was given ${values.join(", ")} and ${VALUE.slice(0, 9)}…`;
  expect(JSON.stringify(masked({ command, reason }))).not.toContain("Zq81");
  const env = Object.fromEntries(values.map((value, i) => [`A${i}_TOKEN`, value]));
  expect(new Secrets({ command: "env", env }).text(reason)).not.toContain("Zq81");
});

test("a value is found inside the start of a longer one", () => {
  const secrets = new Secrets({ command: `A_TOKEN=${VALUE} B_TOKEN=one-${VALUE}-two true` });
  expect(secrets.text(`one-${VALUE}-three`)).toBe("one-***-three");
});

test("of text that is too long to rate, only the start is shown", () => {
  const long = `TOKEN=${VALUE} echo ${"é".repeat(600_000)}`;
  for (const shown of [masked({ command: long }).command, masked({ command: "ls", context: long }).context]) {
    expect(shown).toMatch(/^TOKEN=\*\*\* echo é{900,1024}…$/);
  }
});

describe("a substitution", () => {
  test.each([
    "sed -i 's/^API_KEY=.*/API_KEY=§/' .env",
    "sed -i.bak -e 's|^DATABASE=.*|DATABASE=§|' -e '2s/changeme/§/g' .env",
    "sed 's/changeme/§/' .env.example > .env",
    "sed -i 's/DB_PASSWORD=§x/DB_PASSWORD=§/' app.conf",
    "sed -i 's/password: .*/password: §/' config.yml",
    String.raw`sed -i 's/^\(password: \).*/\1§/' config.yml`,
    'NEW=§; sed -i "s/^API_KEY=.*/API_KEY=$NEW/" .env',
    `ssh host "sed -i 's/^API_KEY=.*/API_KEY=§/' .env"`,
    String.raw`sed -i '/^API_KEY=/c\API_KEY=§' .env`,
    `sed -i 's/"password": ".*"/"password": "§"/' app.json`,
    `ssh host "sed --in-place s/changeme/§/ .env"`,
    "perl -pi -e 's/changeme/§/' .env",
  ])("has its secret masked in %s", (command) => {
    // A long value alone would make the command worth a closer look.
    for (const value of [VALUE, "Zq81mm"]) {
      expect(maskCommand(command.replaceAll("§", value))).toBe(command.replace(/§x?/g, "***"));
    }
  });

  test("keeps its pattern in view", () => {
    const shown = maskCommand(`perl -pi -e 's/^API_KEY=.*/API_KEY=${VALUE}/' .env`);
    expect(shown).toContain("s/^API_KEY=.*/API_KEY=***");
  });

  test.each([
    "sed -i 's/^PORT=.*/PORT=3000/' .env",
    "sed 's/=.*/=hidden/' .env",
    "sed -i 's/getToken/readToken/g' src/auth.js",
    "sed -i 's/^API_KEY=.*//' .env",
    "sed -i 's/.*/rm -rf src/e' .env",
  ])("stays as it is in %s", (command) => {
    expect(maskCommand(command)).toBe(command);
  });
});

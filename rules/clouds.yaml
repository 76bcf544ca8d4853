title: Other clouds, DNS and CDNs
harm: remote

tools:
  - names: [doctl]
    values: [-t --access-token, --context, -o --output, --format]
    commands:
      - command: compute ssh
        values: [--ssh-command]
        does: [{ effect: run, language: shell, on: --ssh-command, where: remote }]
  - names: [hcloud]
    values: [--context, -o --output]
    commands:
      - command: server ssh
        values: [-u --user, -p --port]
        does: [{ effect: run, language: shell, on: $2.., where: remote }]
  - names: [tsh]
    values: [--proxy, --user, -l --login, -i --identity, --cluster]
    commands:
      - command: ssh
        values: [-p --port, -L --forward, -J --jumphost, -o --option]
        optionsEndAfter: 1
        does: [{ effect: run, language: shell, on: $2.., where: remote }]
  - names: [ibmcloud, bx]
  - names: [linode-cli, linode, lin]
  - names: [vultr-cli, vultr]

rules:
  - id: cloud.delete
    risk: high
    reason: Deletes or rebuilds cloud resources, with the data on them.
    safer: Check the account and the resource's name, and take a snapshot first.
    program: &clouds [doctl, hcloud, linode-cli, oci, scw, vultr-cli, openstack, nova, cinder, glance, neutron, heat,
      manila, ibmcloud, slcli, civo, exo, upctl, ionosctl, ovhcloud, ovhai, yc, stackit, metal, nebius, cmk, gcore-cli,
      runpodctl, vastai, sky, ray, dstack, tfctl, hcp]
    when:
      - command: ["** delete|del|destroy|terminate|rm|remove|purge|rebuild|reinstall|rb",
          "** *-delete|*-rm|delete-*|bulk-delete*"]
      - command: [compute droplet|volume|snapshot|domain d, compute droplet-action restore, vs|hardware cancel|reload,
          sl vs|hardware cancel|reload, ks|oc cluster rm, down, registry|reg|r repository|repo|r dt|dm,
          registry|reg|r garbage-collection|gc start]
      - { command: "** sync", with: --delete }
    unless: &harmless
      - with: -h
      - command:
          ["** create|get|list|ls|show|describe|view|update|set|add|enable-protection ** delete|destroy|rm|remove|*-delete|delete-*",
          config|context|plugin|auth|alias|completion|apikey, "** ssh", "** remove-label|remove-tag",
          "** tag|tags|label *"]
    examples:
      match: [doctl compute droplet delete web -f, doctl compute droplet d web,
        hcloud server rebuild web --image debian-12, linode-cli lke cluster-delete 12,
        oci compute instance terminate --instance-id ocid1, openstack volume delete data,
        scw instance server terminate 12, ibmcloud is instance-delete web, oci os object sync -bn site --delete]
      pass: [doctl compute droplet list, hcloud server describe delete-me, hcloud context delete old,
        openstack server create delete, doctl auth remove --context old]
      miss: [hcloud server ssh web -- rm notes.txt]

  - id: cloud.delete-by-action
    risk: high
    reason: Deletes cloud resources or stored objects.
    safer: Describe the resource and take a snapshot first.
    program: [aliyun, tccli, ve, ucloud, hcloud]
    when: { command: ["* Delete*|Terminate*|Release*|Destroy*|BatchDelete*|ReInitDisk|ResetInstance", oss rm] }
    examples:
      match: [aliyun ecs DeleteInstance --InstanceId i-1, tccli cvm TerminateInstances,
        "aliyun oss rm oss://uploads -r"]
      pass: [aliyun ecs DescribeInstances]

  - id: cloud.power-off
    risk: medium
    reason: Takes a running server out of service.
    safer: Check the account and the server's name first.
    program: *clouds
    when:
      command: "** server|instance|linodes|droplet-action|vm stop|shutdown|poweroff|power-off|power-cycle|reset|reboot"
    unless: { with: -h }
    examples:
      match: [hcloud server poweroff web, doctl compute droplet-action power-off 12, openstack server stop web]
      pass: [hcloud server poweron web, openstack server list]

  - id: cloud.print-credentials
    risk: high
    harm: none
    reason: Prints an access token or a database password.
    safer: Capture it in a variable.
    program: [doctl, openstack, ibmcloud, yc, scw, civo, hcp]
    when:
      command: [auth token|print-access-token, token issue, iam oauth-tokens|create-token, config get secret-key|token,
        databases|db connection, registry docker-config, apikey show]
      exposed: true
    examples:
      match: [openstack token issue, ibmcloud iam oauth-tokens, doctl databases connection 12]
      pass: [TOKEN=$(yc iam create-token), doctl auth list]

  - id: dns.delete
    risk: high
    reason: Deletes DNS zones, records, a tunnel or a CDN service, so that what they serve cannot be reached.
    safer: Export the zone or the service's configuration first.
    program: [cli53, flarectl, cfcli, pdnsutil, rndc, knotc, dnsimple, gandi, ns1, fastly, akamai, bunny, cloudflared]
    when:
      - command: ["** delete|rm|remove|deactivate", "* d", rrdelete|rrpurge|rd|delzone|zone-purge|zone-unset,
          delete-zone|delete-rrset|clear-zone, zone clear, "** delete-*"]
      - { command: import, with: --replace }
    unless: *harmless
    examples:
      match: [cli53 rrpurge --confirm example.com, flarectl dns delete --zone example.com --id 12,
        pdnsutil delete-zone example.com, fastly service delete -s 12, cli53 import --replace --file zone example.com]
      pass: [cli53 export example.com, flarectl dns list --zone example.com, fastly purge --key logo, rndc status]

  - id: cdn.purge-everything
    risk: medium
    reason: Empties the whole cache, sending all traffic to the origin at once.
    safer: Purge single URLs or keys.
    program: [fastly, flarectl]
    when: { command: "** purge", with: --all|--everything }
    examples:
      match: [fastly purge --all, flarectl zone purge --zone example.com --everything]
      pass: [fastly purge --url https://example.com/logo.png]
